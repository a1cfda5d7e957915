<!-- @component A heat map. Its cells have no transform or opacity of their own, which would slow each repaint. -->
<script lang="ts">
  import type { HeatMap } from '../../lib/types';
  import { pointOf } from '../../lib/cells';
  import { brief } from '../../lib/words';

  const { size, heat, veiled }: { size: number; heat: HeatMap; veiled: boolean } = $props();

  const SEEN_FROM = 0.02;
  const NUMBERED_FROM = 0.4;
  const DARK_FROM = 0.8;

  const shaded = $derived(
    heat.cells.filter(({ shade }) => shade > SEEN_FROM).map((it) => ({ ...it, ...pointOf(it.cell, size) })),
  );
</script>

<g class={{ veiled }}>
  {#each shaded as it (it.cell)}
    <rect
      class="heat"
      x={it.x - 0.47}
      y={it.y - 0.47}
      width="0.94"
      height="0.94"
      rx="0.16"
      fill={it.color}
      fill-opacity={0.3 + 5 * it.shade}
    />
  {/each}
  {#each veiled ? [] : shaded.filter(({ shade }) => shade > NUMBERED_FROM) as it (it.cell)}
    {const text = $derived(brief(it.score))}
    <text
      x={it.x}
      y={it.y}
      fill={it.shade > DARK_FROM ? '#fff' : '#2b1600'}
      font-size={Math.min(0.56, 2.1 / text.length)}
      textLength={text.length > 2 ? 0.88 : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {text}
    </text>
  {/each}
  {#if heat.move}
    {const { x, y } = $derived(pointOf(heat.move, size))}
    <rect class="best" data-cell={heat.move} x={x - 0.5} y={y - 0.5} width="1" height="1" rx="0.18" />
  {/if}
</g>

<style>
  .veiled {
    opacity: 0.3;
  }
  text {
    font-weight: 700;
  }
  .best {
    fill: none;
    stroke: #2b0610;
    stroke-width: 0.08;
  }
</style>
