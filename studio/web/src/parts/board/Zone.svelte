<!-- @component Veils the board outside the cells that an opening rule allows. -->
<script lang="ts">
  import { pointOf, type Stone } from '../../lib/cells';
  import type { Cell } from '../../lib/types';

  const { size, cells, stones }: { size: number; cells: Cell[]; stones: Stone[] } = $props();

  const allowed = $derived(cells.map((cell) => pointOf(cell, size)));
  /** A stone among them leaves no hole. */
  const among = $derived(
    stones
      .map(({ cell }) => pointOf(cell, size))
      .filter(({ x, y }) => allowed.filter((it) => Math.hypot(it.x - x, it.y - y) < 2).length > 3),
  );
  const holes = $derived([...allowed, ...among].map(({ x, y }) => `M${x - 0.5} ${y - 0.5}v1h1v-1z`));
</script>

{#if cells.length + stones.length < size * size}
  <path class="zone" data-cells={cells.length} d="M-2-2H{size + 2}V{size + 2}H-2z{holes.join('')}" />
{/if}

<style>
  path {
    fill: #3a2506;
    opacity: 0.3;
  }
</style>
