<script lang="ts">
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import Choice from '../../parts/Choice.svelte';
  import CellScore from './CellScore.svelte';
  import MissedMove from './MissedMove.svelte';
  import TreeValues from './TreeValues.svelte';

  const { studio }: { studio: Studio } = $props();

  const KINDS = ['tree', 'score', 'missed'] as const;
  const exercises = $derived({
    tree: { title: t('Values and cutoffs'), Exercise: TreeValues },
    score: { title: t('A cell’s score'), Exercise: CellScore },
    missed: { title: t('The missed move'), Exercise: MissedMove },
  });

  const kind = $derived(KINDS.find((it) => it === studio.settings.kind) ?? 'tree');
  const seed = $derived(Number(studio.settings.seed ?? 1) >>> 0);
  const { Exercise } = $derived(exercises[kind]);
</script>

<div class="stack">
  <div class="row spread">
    <Choice
      label={t('Exercise')}
      options={KINDS}
      value={kind}
      name={(it) => exercises[it].title}
      onchange={(kind) => studio.set({ kind })}
    />
    <div class="row">
      <span class="faint">{t('Number {seed}. Its link gives everyone the same one.', { seed })}</span>
      <button onclick={() => studio.set({ kind, seed: String(seed + 1) })}>{t('Another')}</button>
    </div>
  </div>
  {#key `${kind} ${seed}`}<Exercise about={studio.about} {seed} />{/key}
</div>

<style>
  .stack {
    max-width: 74rem;
    margin-inline: auto;
  }
</style>
