<!-- @component Small positions in which the table's first choice is wrong. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { signed } from '../../lib/words';
  import { jobs } from '../../lib/workspace/jobs';
  import Diagram from '../../parts/Diagram.svelte';
  import Start from './Start.svelte';
  import type { Subject } from './subject';

  const { studio, subject }: { studio: Studio; subject: Subject } = $props();

  const FINDS = 3;

  const { owner, game, contender } = $derived(subject);
  const job = $derived(jobs.get(owner, 'disagree'));

  function start() {
    const seed = Math.floor(Math.random() * 2 ** 32);
    jobs.start(owner, 'disagree', { game, evaluators: [contender], count: FINDS, seed });
  }
</script>

<Start
  {subject}
  kind="disagree"
  purpose={t(
    'Plays on until the table’s move is clearly wrong, and takes away the stones that do not matter.',
  )}
  action={t('Find blind spots')}
  tried={job?.request.evaluators[0]?.weights}
  share={job?.progress ? job.progress / FINDS : undefined}
  onstart={start}
/>
{#if job?.answer}
  <div class="diagrams">
    {#each job.answer.positions as { position, right, moves, verdict, misled_by }, index (index)}
      <Diagram
        {studio}
        game={{ ...job.request.game, moves: position }}
        right={[right]}
        wrong={Object.values(moves)}
      >
        {verdict.join(' ')}
        {#each Object.values(misled_by) as { name, value }, place (place)}
          {t('What drew it: {name}, {value}.', { name, value: signed(value) })}
        {/each}
      </Diagram>
    {:else}
      <p class="faint">{t('None was found this time. Try again.')}</p>
    {/each}
  </div>
{/if}
