<script lang="ts">
  import { pointOf, type Stone } from '../../lib/cells';

  interface Props {
    size: number;
    stones: Stone[];
    numbered?: boolean;
    /** Stones that are only thought about. */
    imagined?: boolean;
  }
  const { size, stones, numbered = false, imagined = false }: Props = $props();
  const id = $props.id();
</script>

<radialGradient id="{id}-black" cx="0.36" cy="0.3" r="0.7">
  <stop stop-color="#666a72" /><stop offset="0.45" stop-color="#25272c" /><stop
    offset="1"
    stop-color="#0b0c0e"
  />
</radialGradient>
<radialGradient id="{id}-white" cx="0.36" cy="0.3" r="0.75">
  <stop offset="0.25" stop-color="#fff" /><stop offset="0.7" stop-color="#edebe4" />
  <stop offset="1" stop-color="#c9c5b9" />
</radialGradient>
<radialGradient id="{id}-shadow">
  <stop offset="0.7" stop-opacity="0.4" /><stop offset="1" stop-opacity="0" />
</radialGradient>

{#each stones as { cell, color, number } (cell)}
  {const { x, y } = $derived(pointOf(cell, size))}
  <g class={[color, imagined ? 'imagined' : 'stone']} data-cell={cell}>
    {#if !imagined}<circle cx={x + 0.04} cy={y + 0.07} r="0.52" fill="url(#{id}-shadow)" />{/if}
    <circle class="face" cx={x} cy={y} r={imagined ? 0.42 : 0.455} fill="url(#{id}-{color})" />
    {#if numbered && number}<text {x} {y} font-size={number > 99 ? 0.36 : 0.44}>{number}</text>{/if}
  </g>
{/each}

<style>
  .white .face {
    stroke: rgb(0 0 0 / 35%);
    stroke-width: 0.02;
  }
  .imagined .face {
    fill-opacity: 0.82;
    stroke: var(--mark);
    stroke-width: 0.07;
  }
  text {
    fill: #22252b;
    font-weight: 600;
  }
  .black text {
    fill: #fff;
  }
</style>
