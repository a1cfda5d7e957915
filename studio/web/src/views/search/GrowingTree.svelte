<!-- @component A Monte Carlo tree, with the way of the last simulation lit. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { MctsNode } from '../../lib/types';
  import { layOut, worth, type Placed } from './growth';

  const { root, way }: { root: MctsNode; way: string[] } = $props();

  const COLUMN = 48;
  const ROW = 70;
  /** Below this the numbers are unreadable, so a wider tree scrolls. */
  const LEAST_SCALE = 0.75;

  const { nodes, columns } = $derived(layOut(root, way));
  const width = $derived((columns + 1) * COLUMN);
  const height = $derived(Math.max(2, ...nodes.map(({ ply }) => ply)) * ROW + 56);
  const xOf = ({ x }: Placed) => (x + 1) * COLUMN;
  const yOf = ({ ply }: Placed) => 20 + ply * ROW;
</script>

<div>
  <svg
    viewBox="0 0 {width} {height}"
    style:width="clamp({width * LEAST_SCALE}px, 100%, {width * 1.15}px)"
    role="img"
    aria-label={t('The search tree')}
  >
    {#each nodes as to, index (index)}
      {#if to.parent}
        <path class={{ lit: to.isOnWay }} d="M{xOf(to.parent)} {yOf(to.parent)}L{xOf(to)} {yOf(to)}" />
      {/if}
    {/each}
    {#each nodes as placed, index (index)}
      <g class={['node', { lit: placed.isOnWay }]} transform="translate({xOf(placed)} {yOf(placed)})">
        <circle r="15" />
        <text class="visits">{placed.tally.visits}</text>
        {#if placed.parent}
          <text class="note name" y="-24">{placed.tally.move}</text>
          <text class="note" y="25">{worth(placed.tally)}</text>
        {/if}
        {#if placed.hidden && placed.isOnWay}<text class="note" x="32">+{placed.hidden}</text>{/if}
      </g>
    {/each}
  </svg>
</div>

<style>
  div {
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
  circle {
    fill: var(--sunken);
    stroke: var(--faint);
    stroke-width: 1.4;
  }
  path.lit,
  .lit circle {
    fill: var(--accent);
    stroke: var(--accent);
    stroke-width: 2.6;
  }
  text {
    fill: var(--ink);
    font-size: 14px;
    font-weight: 600;
  }
  .lit .visits {
    fill: var(--on-accent);
  }
  .note {
    stroke: var(--card);
    stroke-width: 5;
    stroke-linejoin: round;
    font-size: 13px;
    paint-order: stroke;
  }
  .note:not(.name) {
    fill: var(--faint);
  }
</style>
