<!-- @component The ways to try a table. Each keeps its result, and goes on while another is shown. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import { readPlayer, writePlayer } from '../../lib/player';
  import type { Studio } from '../../lib/studio.svelte';
  import Choice from '../../parts/Choice.svelte';
  import BlindSpots from './BlindSpots.svelte';
  import Check from './Check.svelte';
  import Match from './Match.svelte';
  import Snapshot from './Snapshot.svelte';
  import type { Subject } from './subject';
  import Survey from './Survey.svelte';
  import Tune from './Tune.svelte';

  const { studio, subject }: { studio: Studio; subject: Subject } = $props();

  const TOOLS = ['match', 'check', 'spots', 'snapshot', 'tune', 'survey'] as const;
  const tools = $derived({
    match: { title: t('Match'), Tool: Match },
    check: { title: t('Check'), Tool: Check },
    spots: { title: t('Blind spots'), Tool: BlindSpots },
    snapshot: { title: t('Snapshot'), Tool: Snapshot },
    tune: { title: t('Tune'), Tool: Tune },
    survey: { title: t('Survey'), Tool: Survey },
  });
  const tool = $derived(TOOLS.find((it) => it === studio.settings.tool) ?? 'match');
  const { Tool } = $derived(tools[tool]);

  async function playAgainst() {
    const named = readPlayer(subject.contender.player);
    const player = writePlayer({ ...named, options: { depth: '4', extend: 'on', ...named.options } });
    subject.keep();
    if (await studio.restart({ opponent: { ...subject.contender, player } })) studio.goToView('play');
  }
</script>

<section class="card" aria-label={t('Workbench')}>
  <div class="row spread">
    <Choice
      label={t('Workbench')}
      options={TOOLS}
      value={tool}
      name={(it) => tools[it].title}
      onchange={(tool) => studio.set({ tool })}
    />
    <button onclick={playAgainst}>{t('Play against it')}</button>
  </div>
  <Tool {studio} {subject} />
</section>
