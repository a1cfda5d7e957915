<!-- @component Walks through the game's moves. -->
<script lang="ts">
  import { t } from '../lib/language';
  import { cellAt } from '../lib/cells';
  import type { Studio } from '../lib/studio.svelte';
  import Stepper from './Stepper.svelte';

  interface Props {
    studio: Studio;
    /** False where the view has another use for the slider and the arrow keys. */
    slider?: boolean;
    onchange?: () => void;
  }
  const { studio, slider = true, onchange }: Props = $props();

  /** An opening in which both sides have something, as steps from the centre. It fits the smallest board. */
  const EXAMPLE = [
    [0, 0],
    [1, -1],
    [2, 0],
    [1, 0],
    [1, 1],
    [0, 2],
  ] as const;

  const { ply, line, stones, game } = $derived(studio.position);
  const example = $derived(
    EXAMPLE.flatMap(([x, y]) => cellAt((game.size >> 1) + x, (game.size >> 1) + y, game.size) ?? []),
  );
  const go = (target: (ply: number) => number) => studio.goTo(target).then(onchange);
</script>

<div class="row">
  {#if slider}
    <Stepper noun="move" at={ply} last={line.length} {go} />
  {:else}
    <button disabled={!ply} onclick={() => go((ply) => ply - 1)}>{t('Take back')}</button>
    <button disabled={ply === line.length} onclick={() => go((ply) => ply + 1)}>{t('Replay')}</button>
  {/if}
  {#if line.length || stones.length}
    <button class="last" onclick={() => studio.restart({ opening: undefined }).then(onchange)}>
      {t('Clear')}
    </button>
  {:else}
    <button class="last primary" onclick={() => studio.play(example).then(onchange)}>{t('Example')}</button>
  {/if}
</div>

<style>
  .row > :global(div) {
    flex-basis: 17rem;
    min-width: 0;
  }
  .last {
    width: 5rem;
    padding-inline: 0;
  }
</style>
