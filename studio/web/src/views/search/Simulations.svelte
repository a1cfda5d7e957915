<!-- @component A Monte Carlo tree search, to step through: the four steps of each simulation, and the tree after it. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Choice, MctsTrace } from '../../lib/types';
  import { counted } from '../../lib/words';
  import { treeAfter, worth } from './growth';
  import GrowingTree from './GrowingTree.svelte';
  import Playback from './Playback.svelte';

  interface Props {
    trace: MctsTrace;
    /** How many simulations have run. */
    at: number;
    /** Who moves at the root. */
    side: string;
    takesKeys?: boolean;
    onstep: (at: number) => void;
  }
  const { trace, at, side, takesKeys = true, onstep }: Props = $props();

  const last = $derived(trace.simulations.length);
  const simulation = $derived(trace.simulations[at - 1]);
  const way = $derived(simulation?.path.map(({ move }) => move) ?? []);
  const total = ({ mean, bonus }: Choice) => (bonus === null ? '∞' : (mean + bonus).toFixed(2));

  function sum(choice: Choice, all: number) {
    const [q, p] = [choice.mean.toFixed(2), choice.prior.toFixed(2)];
    if (choice.bonus === null) return t('untried, so it goes first');
    const bonus = trace.priors
      ? `${p} × √${all} / (1 + ${choice.visits})`
      : `√(ln ${all} / ${choice.visits})`;
    return `${q} + ${trace.c} × ${bonus} = ${total(choice)}`;
  }
</script>

<div class="row">
  <Playback {at} {last} {takesKeys} {onstep} />
</div>
<p data-testid="counts">
  <b>
    {t('After {simulations} it would play {move}.', {
      simulations: counted(trace.leaves, 'simulation'),
      move: trace.pv[0],
    })}
  </b>
  {trace.priors ? 'PUCT: Q + c·P·√N / (1 + n)' : 'UCB1: Q + c·√(ln N / n)'}
</p>
<GrowingTree root={treeAfter(trace, at)} {way} />
{#if simulation}
  <dl aria-live="polite" data-testid="steps">
    <dt>{t('Select')}</dt>
    <dd>
      {#each simulation.selections as { visits, choices: [chosen, ...rivals] }, ply (ply)}
        {#if chosen}
          <div>
            <b>{chosen.move}</b>
            {sum(chosen, visits)}
            <span class="faint">{rivals.map((it) => `${it.move} ${total(it)}`).join(' · ')}</span>
          </div>
        {/if}
      {/each}
    </dd>
    <dt>{t('Expand')}</dt>
    <dd>{simulation.path.at(-1)?.visits === 1 ? way.join(' ') : t('Nothing: this leaf is known.')}</dd>
    <dt>{t('Evaluate')}</dt>
    <dd>
      {t('{value} for {side}', { value: simulation.value.toFixed(2), side })}
      {#if simulation.playout.length}
        {t('(a playout of {moves})', { moves: counted(simulation.playout.length, 'move') })}
      {/if}
    </dd>
    <dt>{t('Back up')}</dt>
    <dd>{simulation.path.map((it) => `${it.move} n=${it.visits} Q=${worth(it)}`).join(', ')}</dd>
  </dl>
{/if}
<p class="faint">
  {t(
    "A circle holds a node's visits. Below it stands Q: its mean value, from 0 to 1, for the side that moved there.",
  )}
</p>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.2rem 1rem;
    margin: 0;
    padding: 0.6rem 1rem;
    border-radius: 0.6rem;
    background: var(--accent-wash);
    font-variant-numeric: tabular-nums;
  }
  dt {
    font-weight: 600;
  }
  dd {
    margin: 0;
  }
  span {
    margin-left: 0.6rem;
  }
</style>
