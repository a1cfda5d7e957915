<!-- @component A kept game: its players, rule, length and result. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { watch } from '../../lib/task.svelte';
  import { counted, dated, named } from '../../lib/words';
  import { movesOf, titleOf, type KeptGame } from '../../lib/workspace/games';
  import Disc from '../Disc.svelte';
  import IconButton from '../IconButton.svelte';

  const { studio, game, onopen }: { studio: Studio; game: KeptGame; onopen: () => void } = $props();

  const { summary, file, side } = $derived(game);
  const title = $derived(titleOf(game));
  const main = $derived(summary?.main ?? { ...game.game, ply: undefined });
  const end = watch((signal) => api.position(main, signal));
  const result = $derived.by(() => {
    const { result } = end.value ?? {};
    if (!result) return summary?.result ?? t('unfinished');
    return result === 'draw' ? t('drawn') : t('{side} won', { side: named(result) });
  });
  const yours = $derived(summary?.yours ?? side ?? '');
  const nameOf = (color: 'black' | 'white') =>
    summary?.[color] || (!file && [color, 'both'].includes(yours) ? t('You') : named(color));
  const facts = $derived([
    ...(file?.name ? [title] : []),
    `${named(main.rule)} ${main.size}×${main.size}`,
    counted(movesOf(main).length, 'move'),
    result,
  ]);
</script>

<li>
  <button aria-pressed={game.id === studio.open.id} onclick={onopen}>
    <b><Disc color="black" /> {nameOf('black')} &nbsp; <Disc color="white" /> {nameOf('white')}</b>
    <span class="faint">{dated(game.changed)}</span>
    <span class="faint facts">{facts.join(' · ')}</span>
  </button>
  <IconButton
    icon="bin"
    label={t('Remove {title}', { title })}
    onclick={() => confirm(t('Remove {title} for good?', { title })) && studio.remove(game)}
  />
</li>

<style>
  li {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }
  button {
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.8rem;
    justify-content: space-between;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }
  .facts {
    flex-basis: 100%;
  }
</style>
