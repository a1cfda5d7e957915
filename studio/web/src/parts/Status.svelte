<!-- @component Whose turn it is, or how the game ended. -->
<script lang="ts">
  import type { Shown } from '../lib/types';
  import { capital } from '../lib/words';
  import Disc from './Disc.svelte';

  const { position }: { position: Shown } = $props();
  const side = $derived(position.result ?? position.to_move);
</script>

<h2 aria-live="polite" data-testid="status">
  {#if side !== 'draw'}<Disc color={side} />{/if}
  {capital(position.status)}
</h2>
{#if position.opening_name}<p class="faint" data-testid="opening">{position.opening_name}</p>{/if}
