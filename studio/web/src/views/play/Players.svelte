<!-- @component Who has which colour, with the one who must act in front. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Color } from '../../lib/types';
  import { named } from '../../lib/words';
  import Disc from '../../parts/Disc.svelte';

  interface Props {
    side: string;
    engine: string;
    turn?: Color;
    time: (color: Color) => string | undefined;
  }
  const { side, engine, turn, time }: Props = $props();
</script>

<ul aria-label={t('Players')}>
  {#each ['black', 'white'] as const as color (color)}
    <li aria-current={color === turn}>
      <Disc {color} /><span class="unseen">{named(color)}:</span>
      {#if side === color || side === 'both'}
        {t('You')}{#if time(color)}<b role="timer">{time(color)}</b>{/if}
      {:else}
        {engine}
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
  li {
    position: relative;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0.35rem 0.7rem;
    border-radius: 0.55rem;
    background: var(--sunken);
    color: var(--faint);
    font-weight: 600;
  }
  b {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
  }
  [aria-current='true'] {
    background: var(--accent-wash);
    box-shadow: inset 0 -3px var(--accent);
    color: var(--ink);
  }
</style>
