<!-- @component Fill in a tree's minimax values, and mark the leaves that alpha-beta skips. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import { watch } from '../../lib/task.svelte';
  import type { About, Trace, TraceNode } from '../../lib/types';
  import { grouped } from '../../lib/words';
  import Problem from '../../parts/Problem.svelte';
  import { Story } from '../search/story';
  import { randomTree } from './random';

  const { about, seed }: { about: About; seed: number } = $props();

  const tree = $derived(randomTree(seed));
  const traced = watch(async (signal) => {
    const story = async (player: string) =>
      new Story((await api.trace({ player, tree }, signal)) as Trace, about.scores);
    const [minimax, pruned] = await Promise.all([story('points:minimax'), story('points:alphabeta')]);
    return { minimax, pruned };
  });

  // Both traces number the nodes alike, in reading order.
  const values = $state<Record<number, number | null>>({});
  const skipped = $state<Record<number, boolean>>({});
  let isChecked = $state(false);

  const within = (node: TraceNode): TraceNode[] => [...node.children.flatMap(within), node];
  const nodes = $derived(traced.value ? within(traced.value.minimax.trace.tree) : []);
  const letterOf = ({ id }: TraceNode) =>
    String.fromCharCode(65 + nodes.filter((it) => it.children.length && it.id < id).length);

  function wrongValue(node: TraceNode) {
    if (values[node.id] === node.value) return;
    const words = {
      node: letterOf(node),
      value: grouped(node.value ?? 0),
      children: node.children.map(({ value }) => grouped(value ?? 0)).join(', '),
    };
    return node.side === 'max'
      ? t('{node} is MAX’s, which takes the highest of {children}: {value}.', words)
      : t('{node} is MIN’s, which takes the lowest of {children}: {value}.', words);
  }

  function wrongMark({ id, value }: TraceNode, pruned: Story) {
    const leaf = within(pruned.trace.tree).find((it) => it.id === id);
    if (!leaf || leaf.visited === !skipped[id]) return;
    const [alpha, beta] = pruned.windowLabel(leaf);
    const words = { leaf: grouped(value ?? 0), alpha, beta };
    if (leaf.visited)
      return t('The leaf {leaf} is visited: on arrival, {alpha} is still below {beta}.', words);
    const at = pruned.pathTo(leaf).findLast(({ visited }) => visited);
    return (
      at?.cutoff &&
      t('The leaf {leaf} is skipped at {node}. {why}', {
        ...words,
        node: letterOf(at),
        why: pruned.cutoff(at.cutoff, at),
      })
    );
  }

  const faults = $derived.by(() => {
    const { pruned } = (isChecked && traced.value) || {};
    const reasons = pruned
      ? nodes.map(
          (node) => [node.id, node.children.length ? wrongValue(node) : wrongMark(node, pruned)] as const,
        )
      : [];
    return new Map(reasons.filter(([, reason]) => reason));
  });
</script>

{#snippet branch(node: TraceNode)}
  <li>
    {#if node.children.length}
      <label class={node.side}>
        {letterOf(node)}
        {node.side.toUpperCase()}
        <input
          type="number"
          aria-invalid={faults.has(node.id)}
          bind:value={values[node.id]}
          oninput={() => (isChecked = false)}
        />
      </label>
      <ul>
        {#each node.children as child (child.id)}{@render branch(child)}{/each}
      </ul>
    {:else}
      <button
        type="button"
        class={{ wrong: faults.has(node.id) }}
        aria-pressed={!!skipped[node.id]}
        onclick={() => ((skipped[node.id] = !skipped[node.id]), (isChecked = false))}
      >
        {grouped(node.value ?? 0)}
      </button>
    {/if}
  </li>
{/snippet}

<form class="card" onsubmit={(event) => (event.preventDefault(), (isChecked = true))}>
  <p>
    {t(
      'Give each node its minimax value. Then click the leaves that alpha-beta skips, searching from left to right.',
    )}
  </p>
  <Problem text={traced.error} />
  {#if traced.value}<div class="tree"><ul>{@render branch(traced.value.minimax.trace.tree)}</ul></div>{/if}
  <div class="row">
    <button class="primary">{t('Check')}</button>
    {#if isChecked}<a href="#view=search&tree={encodeURIComponent(tree)}">
        {t('Step through the search')}
      </a>{/if}
  </div>
  <div role="status" class="stack">
    {#each faults as [id, reason] (id)}<p class="problem">{reason}</p>{:else}{#if isChecked}<b>
          {t('All right.')}
        </b>{/if}{/each}
  </div>
</form>

<style>
  .tree {
    padding-bottom: 0.3rem;
    overflow-x: auto;
  }
  .tree > ul {
    min-width: 34rem;
  }
  ul {
    display: flex;
  }
  li {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
  }
  /* The branches: a stem below each parent, a bar over its children, and a stem above each of them. */
  li ul {
    width: 100%;
    padding-top: 0.8rem;
    background: linear-gradient(var(--faint) 0 0) top / 1.5px 0.8rem no-repeat;
  }
  li li {
    padding-top: 0.8rem;
    background:
      linear-gradient(var(--faint) 0 0) top / 1.5px 0.8rem no-repeat,
      linear-gradient(var(--faint) 0 0) var(--bar) no-repeat;
    --bar: top / 100% 1.5px;
  }
  li li:first-child {
    --bar: top right / 50% 1.5px;
  }
  li li:last-child {
    --bar: top left / 50% 1.5px;
  }
  label {
    flex-direction: column;
    gap: 0;
    font-size: 0.8rem;
  }
  input {
    width: 4.4rem;
    font-size: 1rem;
    text-align: center;
  }
  .min input {
    border-radius: 2rem;
  }
  li button {
    width: 2.5rem;
    padding: 0;
  }
  [aria-pressed='true'] {
    border-style: dashed;
    text-decoration: line-through;
  }
  .wrong,
  [aria-invalid='true'] {
    outline: 2px solid var(--warn);
  }
</style>
