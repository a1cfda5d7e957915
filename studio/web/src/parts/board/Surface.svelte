<!-- @component The bare board: wood, or plain paper on which a heat map's colours stay true. -->
<script lang="ts">
  import { columnLetter } from '../../lib/cells';

  const { size, margin, plain }: { size: number; margin: number; plain: boolean } = $props();
  const id = $props.id();

  const last = $derived(size - 1);
  const lines = $derived([...Array(size).keys()]);
  const whole = $derived({ x: -margin, y: -margin, width: last + 2 * margin, height: last + 2 * margin });
  const stars = $derived.by(() => {
    const inset = size < 13 ? 2 : 3;
    const edges = size < 9 ? [] : [inset, last - inset];
    const corners = edges.flatMap((x) => edges.map((y) => [x, y]));
    return size % 2 ? [...corners, [last / 2, last / 2]] : corners;
  });
  const grain = $derived(
    Array.from({ length: 46 }, (_, index) => {
      const x = ((index * 0.618) % 1) * whole.width - margin;
      const sway = Math.sin(x * 0.7) * 0.35;
      return `M${x} ${-margin}q${sway} ${whole.height / 3} 0 ${whole.height * 0.6}t0 ${whole.height * 0.4}`;
    }),
  );
</script>

<g class={{ plain }} aria-hidden="true">
  {#if plain}
    <rect {...whole} class="paper" />
  {:else}
    <linearGradient id="{id}-wood" x2="1" y2="1">
      <stop class="lit" /><stop offset="1" class="shaded" />
    </linearGradient>
    <rect {...whole} fill="url(#{id}-wood)" />
    {#each grain as d, index (index)}
      <path {d} class="grain" stroke-width={(0.002 + (index % 5) * 0.002) * size} />
    {/each}
  {/if}
  <path class="grid" d={lines.map((at) => `M0 ${at}H${last}M${at} 0V${last}`).join('')} />
  <rect class="grid frame" width={last} height={last} />
  {#each stars as [cx, cy], index (index)}<circle {cx} {cy} r="0.09" />{/each}
  <g font-size={Math.min(0.42, 0.14 + size * 0.016)}>
    {#each lines as at (at)}
      <text x={at} y={last + 0.76}>{columnLetter(at)}</text>
      <text x="-0.76" y={at}>{size - at}</text>
    {/each}
  </g>
</g>

<style>
  g {
    --line: #64471c;
  }
  .plain,
  .plain g {
    --line: light-dark(#bdb6a6, #8e8b83);
  }
  .paper {
    fill: light-dark(#f7f4ec, #c4c1b8);
  }
  .lit {
    stop-color: light-dark(#f0cf90, #d1ab6c);
  }
  .shaded {
    stop-color: light-dark(#dfb169, #b88b4b);
  }
  .grain {
    fill: none;
    stroke: #8a5a14;
    stroke-opacity: 0.035;
  }
  .grid {
    fill: none;
    stroke: var(--line);
    stroke-width: 0.028;
  }
  .frame {
    stroke-width: 0.055;
  }
  circle {
    fill: var(--line);
  }
  text {
    fill: #54401f;
    font-weight: 500;
  }
  .plain text {
    fill: #55524a;
  }
</style>
