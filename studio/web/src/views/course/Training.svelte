<!-- @component A student as it learns: its heat map and its loss, epoch by epoch. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import { watch } from '../../lib/task.svelte';
  import type { Frame } from '../../lib/types';
  import Board from '../../parts/board/Board.svelte';
  import Stepper from '../../parts/Stepper.svelte';

  const { frames }: { frames: Frame[] } = $props();

  /** A small corpus is learned faster than the eye follows. */
  const FRAME_MS = 700;
  const [WIDTH, HEIGHT, LEFT, EDGE] = [320, 200, 44, 24];

  let at = $state(0);
  let follows = $state(true);
  const last = $derived(frames.length - 1);
  const now = $derived(Math.min(at, last));
  $effect(() => {
    if (!follows || at >= last) return;
    const timer = setTimeout(() => at++, FRAME_MS);
    return () => clearTimeout(timer);
  });

  const game = $derived(JSON.stringify(frames[0]?.game));
  const position = watch((signal) => api.position(JSON.parse(game), signal));

  const all = $derived(frames.flatMap(({ losses }) => losses ?? []));
  const [low, high] = $derived([Math.min(...all), Math.max(...all)]);
  const x = (epoch: number) => LEFT + ((epoch - 1) / Math.max(1, last - 1)) * (WIDTH - LEFT - EDGE);
  const y = (loss: number) => EDGE / 2 + ((high - loss) / (high - low || 1)) * (HEIGHT - 2 * EDGE);
  const curve = (series: 0 | 1) =>
    frames.slice(0, now + 1).flatMap(({ losses }, epoch) => (losses ? [[x(epoch), y(losses[series])]] : []));
</script>

<div class="training">
  <div>
    {#if position.value}<Board position={position.value} plain heat={frames[now]?.heat} />{/if}
  </div>
  <div class="stack">
    <b>{now ? t('After epoch {now}', { now }) : t('Before it has learned anything')}</b>
    <svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={t('The loss on the search’s moves, by epoch')}>
      <path class="axis" d="M{LEFT - 8} 0V{HEIGHT - EDGE}H{WIDTH}" />
      {#each all.length ? [low, high] : [] as loss, index (index)}
        <text x={LEFT - 12} y={y(loss)} text-anchor="end">{loss.toFixed(2)}</text>
      {/each}
      {#each new Set([1, Math.max(1, last)]) as epoch (epoch)}
        <text x={x(epoch)} y={HEIGHT - 10} text-anchor="middle">{epoch}</text>
      {/each}
      {#each [0, 1] as const as series (series)}
        <g class={{ held: series }}>
          <polyline points={curve(series).join(' ')} />
          {#each curve(series) as [cx, cy], index (index)}<circle {cx} {cy} r="3.5" />{/each}
        </g>
      {/each}
    </svg>
    <p class="faint">
      {t('The loss on the search’s moves, by epoch')}<br /><b>― {t('learned from')}</b>
      <b class="held">╌ {t('held out')}</b>
    </p>
    <Stepper
      noun="step"
      at={now}
      {last}
      takesKeys={false}
      go={(target) => ([at, follows] = [Math.max(0, Math.min(last, target(now))), false])}
    />
  </div>
</div>

<style>
  .training {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 24rem));
    gap: 1rem 2rem;
    justify-content: center;
  }
  g,
  p b {
    color: var(--accent);
  }
  g.held,
  p .held {
    color: var(--warn);
  }
  polyline,
  .axis {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .held polyline {
    stroke-dasharray: 5 4;
  }
  .axis {
    stroke: var(--edge);
  }
  circle {
    fill: currentColor;
  }
  text {
    fill: var(--faint);
    font-size: 12px;
    dominant-baseline: central;
  }
</style>
