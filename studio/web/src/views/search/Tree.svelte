<!-- @component The search tree as it stands at one step. MAX's nodes are square, and MIN's round. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import { innerHeight } from 'svelte/reactivity/window';
  import type { TraceNode } from '../../lib/types';
  import { layOutAlong, layOutWhole, type Placed } from './layout';
  import type { Step, Story } from './story';

  const { story, step, onpick }: { story: Story; step: Step; onpick: (node: TraceNode) => void } = $props();

  const COLUMN = 50;
  const EDGE = 12;
  /** Below this the numbers are unreadable, so a wider tree scrolls. */
  const LEAST_SCALE = 0.7;
  const MOST_SCALE = 1.6;
  const MOST_COLUMNS = 30;
  /** Beside the last column, for its alpha and beta. */
  const WINDOW = 44;
  /** With this much room, a tree that would have to scroll is folded. A phone scrolls it. */
  const WIDE_ROOM = 560;

  let room = $state(0);
  let scroller = $state<HTMLElement>();

  const known = $derived(story.knowledgeAt(step));
  const path = $derived(story.pathTo(step.node));
  const isOver = $derived(step === story.steps.at(-1));

  const isLit = (node: TraceNode) => (isOver ? node.on_pv : path.includes(node));

  const whole = $derived(layOutWhole(story.trace.tree));
  const widthOf = (columns: number) => columns * COLUMN + 2 * EDGE + WINDOW;
  const isFolded = $derived(
    room < WIDE_ROOM ? whole.columns > MOST_COLUMNS : widthOf(whole.columns) * LEAST_SCALE > room,
  );
  const { nodes, columns } = $derived(isFolded ? layOutAlong(story.trace.tree, isLit) : whole);
  const sides = $derived(new Map(whole.nodes.map(({ ply, node }) => [ply, node.side])));
  const plies = $derived(sides.size);

  const width = $derived(widthOf(columns));
  const scale = $derived(Math.max(LEAST_SCALE, Math.min(MOST_SCALE, room / width)));
  const row = $derived(
    Math.max(
      62,
      Math.min(130, Math.min(0.36 * (innerHeight.current ?? 0), room / 2) / scale / Math.max(1, plies - 1)),
    ),
  );
  const height = $derived((plies - 1) * row + 64);
  const xOf = ({ x }: Placed) => EDGE + (x + 0.5) * COLUMN;
  const yOf = ({ ply }: { ply: number }) => 36 + ply * row;

  const stateOf = (node: TraceNode) => [
    known.get(node.id)?.state ?? 'ahead',
    { lit: isLit(node), now: node === step.node },
  ];

  function branch(from: Placed, to: Placed) {
    const [top, bottom] = [yOf(from) + 15, yOf(to) - 15];
    const middle = (top + bottom) / 2;
    return `M${xOf(from)} ${top}C${xOf(from)} ${middle} ${xOf(to)} ${middle - 10} ${xOf(to)} ${bottom}`;
  }

  $effect(() => {
    const now = nodes.find(({ node }) => node === step.node);
    if (!scroller || !now) return;
    const x = xOf(now) * scale - scroller.scrollLeft;
    if (x < room * 0.15 || x > room * 0.85) scroller.scrollLeft += x - room / 2;
  });
</script>

<div class="frame">
  <div class="sides" aria-hidden="true">
    {#each sides as [ply, side] (ply)}
      <span style:top="{yOf({ ply }) * scale}px">{story.trace.view === 'minimax' ? side : 'max'}</span>
    {/each}
  </div>
  <div class="scroller" bind:this={scroller} bind:clientWidth={room}>
    <svg viewBox="0 0 {width} {height}" width={width * scale} role="img" aria-label={t('The search tree')}>
      {#each nodes as to (to.node.id)}
        {#if to.parent}<path class={stateOf(to.node)} d={branch(to.parent, to)} />{/if}
      {/each}
      {#each nodes as placed (placed.node.id)}
        {const { node, count } = $derived(placed)}
        {const knowledge = $derived(known.get(node.id))}
        {const isGiven = $derived(!node.move && !node.children.length)}
        {const value = $derived(knowledge?.value ?? (isGiven ? node.value : null))}
        {const label = $derived(value === null ? '' : story.label(value, knowledge?.bound))}
        <!-- The slider reaches every node by keyboard. -->
        <g
          class={['node', stateOf(node)]}
          transform="translate({xOf(placed)} {yOf(placed)})"
          role="presentation"
          onclick={() => onpick(node)}
        >
          <rect x="-23" y="-15" width="46" height="30" rx={node.side === 'max' ? 4 : 15} />
          {#if label}
            <text
              font-size={Math.min(16, 80 / label.length)}
              textLength={label.length > 3 ? 37 : undefined}
              lengthAdjust="spacingAndGlyphs"
            >
              {label}
            </text>
          {:else if knowledge?.state === 'skipped'}
            <text font-size="14">{count > 1 ? `×${count}` : '×'}</text>
          {/if}
          {#if node.move && count === 1}<text class="note" y="-25">{node.move}</text>{/if}
          {#if knowledge?.state === 'done' && (node.ending === 'kill' || node.ending === 'hash')}
            <text class="note" y="23">{t(node.ending)}</text>
          {/if}
        </g>
      {/each}
      {#each story.trace.pruning ? nodes : [] as placed (placed.node.id)}
        {const window = $derived(known.get(placed.node.id)?.window)}
        {#each window ? story.windowLabel(window) : [] as text, index (index)}
          <text class="note window" x={xOf(placed) + 28} y={yOf(placed) + index * 15 - 8}>{text}</text>
        {/each}
      {/each}
    </svg>
  </div>
</div>
{#if isFolded}<p class="faint">
    {t('This tree is wide, so only one line is unfolded. Click a node to go there.')}
  </p>{/if}

<style>
  .frame {
    display: grid;
    grid-template-columns: 2.2rem minmax(0, 1fr);
  }
  .sides {
    position: relative;
  }
  .sides span {
    position: absolute;
    color: var(--faint);
    font-size: 0.75rem;
    font-weight: 600;
    text-transform: uppercase;
    translate: 0 -50%;
  }
  .scroller {
    overflow-x: auto;
  }
  svg {
    display: block;
    margin: auto;
    text-anchor: middle;
    dominant-baseline: central;
    user-select: none;
  }
  path,
  rect {
    fill: none;
    stroke: var(--faint);
    stroke-width: 1.4;
  }
  rect {
    fill: var(--sunken);
    cursor: pointer;
  }
  text {
    fill: var(--ink);
    font-weight: 600;
    pointer-events: none;
  }
  .note {
    fill: var(--faint);
    stroke: var(--card);
    stroke-width: 5;
    stroke-linejoin: round;
    font-size: 13px;
    paint-order: stroke;
  }
  .window {
    fill: var(--accent);
    text-anchor: start;
  }
  path.ahead,
  .ahead rect {
    stroke: var(--edge);
  }
  .ahead rect {
    fill: var(--card);
  }
  .ahead text {
    fill: var(--faint);
    font-weight: 400;
  }
  path.skipped,
  .skipped rect {
    stroke: var(--warn);
    stroke-dasharray: 4 4;
  }
  .skipped rect {
    fill: var(--warn-wash);
  }
  .skipped text {
    fill: var(--warn);
    font-weight: 400;
  }
  path.lit,
  .lit rect {
    stroke: var(--accent);
    stroke-width: 2.6;
  }
  .lit rect {
    fill: var(--accent-wash);
  }
  .now rect {
    fill: var(--accent);
  }
  .now text:not(.note) {
    fill: var(--on-accent);
  }
</style>
