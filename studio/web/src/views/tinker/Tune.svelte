<!-- @component Lets games choose the table's values. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { counted, signed } from '../../lib/words';
  import { jobs } from '../../lib/workspace/jobs';
  import Select from '../../parts/Select.svelte';
  import Start from './Start.svelte';
  import type { Subject } from './subject';

  const { studio, subject }: { studio: Studio; subject: Subject } = $props();

  const SECONDS = [10, 60, 240];

  const { owner, game, contender } = $derived(subject);
  const job = $derived(jobs.get(owner, 'tune'));
  const seconds = $derived(SECONDS.find((it) => it === Number(studio.settings.seconds)) ?? 60);
  const isInUse = $derived(job?.answer?.toml === contender.weights);
</script>

<Start
  {subject}
  kind="tune"
  purpose={t('Lets games choose the values, and plays the result against yours.')}
  action={t('Tune the table')}
  tried={isInUse ? contender.weights : job?.request.evaluator.weights}
  share={job?.progress}
  onstart={() => jobs.start(owner, 'tune', { game, evaluator: contender, seconds })}
>
  <Select
    label={t('Time to tune')}
    options={SECONDS}
    value={seconds}
    name={(value) => t('{value} s', { value })}
    onchange={(seconds) => studio.set({ seconds: `${seconds}` })}
  />
</Start>
{#if job?.answer}
  {const { games, elo, elo_error, toml, weights: shifts } = $derived(job.answer)}
  <p role="status">
    {t('After {games}, the tuned weights lead yours by {elo} ± {error} Elo.', {
      games: counted(games, 'game'),
      elo: signed(Math.round(elo ?? 0)),
      error: Math.round(elo_error ?? 0),
    })}
  </p>
  <p class="faint">{shifts.map(({ name, before, after }) => `${name} ${before} → ${after}`).join(', ')}</p>
  <button disabled={isInUse} onclick={() => subject.replace(toml)}>{t('Use the tuned weights')}</button>
{/if}
