<!-- @component A recorded search, to step through: its controls, a sentence for each step, and its tree. -->
<script lang="ts">
  import { shortcuts } from '../../lib/keys';
  import { t } from '../../lib/language';
  import type { TraceNode } from '../../lib/types';
  import { counted, grouped } from '../../lib/words';
  import Playback from './Playback.svelte';
  import { leavesOf, type Story } from './story';
  import Tree from './Tree.svelte';

  interface Props {
    story: Story;
    /** A step of the story. */
    at: number;
    typed: boolean;
    takesKeys?: boolean;
    onstep: (at: number) => void;
  }
  const { story, at, typed, takesKeys = true, onstep }: Props = $props();

  const { steps, trace } = $derived(story);
  const step = $derived(steps[at]);

  const nextCutoff = $derived(steps.findIndex(({ isCutoff }, index) => isCutoff && index > at));
  const toCutoff = () => nextCutoff >= 0 && onstep(nextCutoff);

  function toNode(node: TraceNode) {
    const index = steps.findLastIndex((step) =>
      node.visited ? step.node === node : step.isCutoff && step.node.children.includes(node),
    );
    if (index >= 0) onstep(index);
  }

  const counts = $derived.by(() => {
    const all = counted(leavesOf(trace.tree).length, 'leaf', 'leaves');
    return {
      leaves: typed
        ? t('{visited} of {all}', { visited: grouped(trace.leaves), all })
        : counted(trace.leaves, 'leaf', 'leaves'),
      nodes: counted(trace.nodes, 'node'),
      cutoffs: counted(trace.cutoffs, 'cutoff'),
    };
  });
</script>

<svelte:window onkeydown={shortcuts(takesKeys ? { c: toCutoff } : {})} />

{#if step}
  <div class="row">
    <Playback {at} last={steps.length - 1} lingers={step.isCutoff} {takesKeys} {onstep} />
    <button onclick={toCutoff} disabled={nextCutoff < 0}>{t('Next cutoff')}</button>
  </div>
  <p data-testid="counts">
    <b>{t('It visits {leaves}: {nodes}, with {cutoffs}.', counts)}</b>
    {#if trace.truncated}{t('The top {plies_shown} of {depth} plies are drawn.', trace)}{/if}
  </p>
  <p class={['sentence', { cutoff: step.isCutoff }]} aria-live="polite" data-testid="sentence">
    {step.sentence}
  </p>
  <Tree {story} {step} onpick={toNode} />
  <p class="faint">
    {#if trace.view === 'negamax'}
      {t('Every number is for the side to move at its node.')}
    {:else if trace.pruning}
      {t('α is the least that MAX is sure of, and β the most that MIN will allow.')}
    {/if}
    {#if !typed}{t('W3 is a win in 3 plies, and L3 a loss.')}{/if}
  </p>
{/if}

<style>
  .sentence {
    display: flex;
    align-items: center;
    min-height: 4.3rem;
    padding: 0.5rem 1rem;
    border-radius: 0.6rem;
    background: var(--accent-wash);
    font-size: 1.05rem;
  }
  .cutoff {
    background: var(--warn-wash);
  }
  @media (max-width: 860px) {
    .sentence {
      min-height: 8.5rem;
      font-size: 1rem;
    }
  }
</style>
