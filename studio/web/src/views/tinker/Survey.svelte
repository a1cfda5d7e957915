<!-- @component The table's place among the built-in evaluators. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { jobs } from '../../lib/workspace/jobs';
  import { fileOf } from '../../lib/workspace/tables';
  import Printout from '../../parts/Printout.svelte';
  import Start from './Start.svelte';
  import type { Subject } from './subject';

  const { subject }: { studio: Studio; subject: Subject } = $props();

  const { owner, name, contender } = $derived(subject);
  const job = $derived(jobs.get(owner, 'command'));
  const file = $derived(fileOf(name));
</script>

<Start
  {subject}
  kind="command"
  purpose={t('Rates the table beside the built-in evaluators, and sets them all the same problems.')}
  action={t('Run the survey')}
  tried={Object.values(job?.request.given ?? {})[0]}
  share={job?.progress?.share}
  onstart={() =>
    jobs.start(owner, 'command', {
      line: `wuzi survey ${file} --nodes 100 --games 40 --svg survey.svg`,
      given: { [file]: contender.weights },
    })}
/>
{#if job?.answer}<Printout printed={job.answer} />{/if}
