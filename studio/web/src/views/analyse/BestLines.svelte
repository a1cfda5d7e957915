<!-- @component The engine's best moves, each with its win rate and its line. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import type { Task } from '../../lib/task.svelte';
  import type { Cell, Found } from '../../lib/types';
  import { counted, named, scoreText } from '../../lib/words';
  import EvaluatorSelect from '../../parts/EvaluatorSelect.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Line from './Line.svelte';

  interface Props {
    studio: Studio;
    player: string;
    best: Task<Found>;
    onshow: (cells: Cell[]) => void;
  }
  const { studio, player, best, onshow }: Props = $props();

  const { position, about } = $derived(studio);
  const thinks = $derived(studio.settings.think === 'on');
</script>

<section class="card" aria-label={t('Best lines')}>
  <div class="row spread">
    <h3>{t('Best lines for {side}', { side: named(position.to_move) })}</h3>
    <div class="row engine">
      <EvaluatorSelect
        {about}
        more={about.own_searchers}
        value={player}
        onchange={(player) => studio.set({ player })}
      />
      <button
        class="small"
        aria-pressed={thinks}
        onclick={() => studio.set({ think: thinks ? undefined : 'on' })}
      >
        {t('Think')}
      </button>
    </div>
  </div>
  <Problem text={best.error} />
  {#if thinks && !best.error && !position.result}
    <div class="lines">
      {#each best.value?.variations ?? [] as variation, index (index)}
        <b>{Math.round(100 * (best.value?.win_rates[index] ?? 0))}%</b>
        <span class="faint">{scoreText(variation)}{variation.proven ? t(', proved') : ''}</span>
        <Line cells={variation.pv} {onshow} onplay={(cells) => studio.play(cells, 1)} />
      {/each}
    </div>
    <p class="faint" data-testid="effort">
      {#if best.value}
        {t('Depth {depth}, {positions}.', {
          depth: best.value.depth,
          positions: counted(best.value.nodes, 'position'),
        })}
      {/if}
      {#if best.busy}{t('Thinking…')}{/if}
    </p>
  {/if}
</section>

<style>
  .engine {
    gap: 0.3rem;
  }
  .engine :global(select) {
    min-height: var(--small-target);
    max-width: 6rem;
    padding: 0 0.3rem;
    font-size: 0.88rem;
  }
  .lines {
    display: grid;
    grid-template: repeat(3, minmax(var(--small-target), auto)) / auto auto minmax(5rem, 1fr);
    gap: 0 0.5rem;
    align-items: center;
  }
  @media (min-width: 761px) {
    h3 {
      flex: 1;
    }
  }
  b {
    text-align: right;
    white-space: nowrap;
  }
</style>
