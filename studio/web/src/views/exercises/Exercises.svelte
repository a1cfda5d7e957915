<script lang="ts">
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { watchAfresh } from '../../lib/task.svelte';
  import type { Exercise } from '../../lib/types';
  import Choice from '../../parts/Choice.svelte';
  import Problem from '../../parts/Problem.svelte';
  import CellScore from './CellScore.svelte';
  import MissedMove from './MissedMove.svelte';
  import { Part } from './part.svelte';
  import Record from './Record.svelte';
  import TreeValues from './TreeValues.svelte';
  import Ucb from './Ucb.svelte';

  const { studio }: { studio: Studio } = $props();

  const KINDS = ['tree', 'score', 'missed', 'ucb'] as const;
  const titles = $derived({
    tree: t('Values and cutoffs'),
    score: t('A cell’s score'),
    missed: t('The missed move'),
    ucb: 'UCB1',
  });

  const kind = $derived(KINDS.find((it) => it === studio.settings.kind) ?? 'tree');
  const number = $derived(Number(studio.settings.seed ?? 1) >>> 0);
  const pick = ({ kind, number }: Exercise) => studio.set({ kind, seed: `${number >>> 0}` });

  const asked = watchAfresh(async (signal) => {
    const exercise = { kind, number };
    const problem = await api.exercise(exercise, signal);
    const names = problem.kind === 'score' ? studio.about.classics : [''];
    return { problem, parts: names.map((name) => new Part(exercise, name)) };
  });
</script>

<div class="stack">
  <div class="row spread">
    <Choice
      label={t('Exercise')}
      options={KINDS}
      value={kind}
      name={(it) => titles[it]}
      onchange={(kind) => pick({ kind, number })}
    />
    <div class="row">
      <label title={t('The same number gives everyone the same exercise.')}>
        {t('Number')}
        <input
          type="number"
          min="0"
          value={number}
          onchange={(event) => pick({ kind, number: Math.abs(event.currentTarget.valueAsNumber) })}
        />
      </label>
      <button onclick={() => pick({ kind, number: number + 1 })}>{t('Another')}</button>
    </div>
  </div>
  <Problem text={asked.error} />
  {#if asked.value?.parts[0]}
    {const { problem, parts } = $derived(asked.value)}
    {const part = $derived(asked.value.parts[0])}
    {#if problem.kind === 'tree'}
      <TreeValues {problem} {part} />
    {:else if problem.kind === 'score'}
      <CellScore about={studio.about} {problem} {parts} />
    {:else if problem.kind === 'missed'}
      <MissedMove {problem} {part} />
    {:else}
      <Ucb {problem} {part} />
    {/if}
  {:else if asked.busy}
    <p class="faint">{t('Searching…')}</p>
  {/if}
  <Record {titles} onpick={pick} />
</div>

<style>
  .stack {
    max-width: 74rem;
    margin-inline: auto;
  }
  input {
    width: 6rem;
  }
</style>
