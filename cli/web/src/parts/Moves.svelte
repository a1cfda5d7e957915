<!-- @component Walks through the game's moves. -->
<script lang="ts">
  import type { Studio } from '../lib/studio.svelte';
  import Stepper from './Stepper.svelte';

  interface Props {
    studio: Studio;
    /** False where the view has another use for the slider and the arrow keys. */
    slider?: boolean;
    onchange?: () => void;
  }
  const { studio, slider = true, onchange }: Props = $props();
  const { ply, line } = $derived(studio.position);
  const go = (target: (ply: number) => number) => studio.goTo(target).then(onchange);
</script>

<div class="row">
  {#if slider}
    <Stepper noun="move" at={ply} last={line.length} {go} />
  {:else}
    <button disabled={!ply} onclick={() => go((ply) => ply - 1)}>Take back</button>
    <button disabled={ply === line.length} onclick={() => go((ply) => ply + 1)}>Replay</button>
  {/if}
  <button onclick={() => studio.restart().then(onchange)}>Clear</button>
</div>
