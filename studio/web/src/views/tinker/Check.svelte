<!-- @component Whether the table is sound, and the positions in which it fails. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { jobs } from '../../lib/workspace/jobs';
  import Diagram from '../../parts/Diagram.svelte';
  import { listedGame } from './listed';
  import Start from './Start.svelte';
  import type { Subject } from './subject';

  const { studio, subject }: { studio: Studio; subject: Subject } = $props();

  const job = $derived(jobs.get(subject.owner, 'check'));
</script>

<Start
  {subject}
  kind="check"
  purpose={t('Looks for mistakes that would ruin any search, and sets simple problems.')}
  action={t('Check the table')}
  tried={job?.request.weights}
  onstart={() => jobs.start(subject.owner, 'check', subject.contender)}
/>
{#if job?.answer}
  {const { passed, failures, suites } = $derived(job.answer)}
  <p role="status"><b>{passed ? t('It is sound.') : t('It is not sound.')}</b></p>
  <div class="diagrams">
    {#each failures as failure (failure.property)}
      <Diagram {studio} game={failure.game}>
        {t('Fails: {property}. {detail}. {likely_cause}', failure)}
      </Diagram>
    {/each}
  </div>
  <p class="faint">{t('With no search, it solves so many simple problems:')}</p>
  {#each suites as { name, solved, total, missed } (name)}
    {@render suite(name, solved, total)}
    {#if studio.settings.suite === name}
      <div class="diagrams">
        {#each missed as { position, move, answers }, index (index)}
          <Diagram {studio} game={listedGame(position)} right={answers} wrong={[move]}>
            {t('It plays {move}, and not {answers}.', { move, answers: answers.join(' ') })}
          </Diagram>
        {/each}
      </div>
    {/if}
  {/each}
{/if}

{#snippet suite(name: string, solved: number, total: number)}
  {const isOpen = $derived(studio.settings.suite === name)}
  <div class="suite">
    <span>{name}</span>
    <progress value={solved} max={total}></progress>
    {solved} / {total}
    {#if solved < total}
      <button
        class="small"
        aria-pressed={isOpen}
        onclick={() => studio.set({ suite: isOpen ? undefined : name })}
      >
        {t('Misses')}
      </button>
    {/if}
  </div>
{/snippet}

<style>
  .suite {
    display: grid;
    grid-template-columns: minmax(5rem, 9rem) minmax(2rem, 1fr) 3.8rem 4.4rem;
    gap: 0.5rem;
    align-items: center;
  }
  .diagrams:not(:has(:global(figure))) {
    display: none;
  }
</style>
