<!-- @component The position's comment, and the buttons that change the game. -->
<script lang="ts">
  import type { OpenGame } from '../../lib/games/open.svelte';
  import { along, shared, startsWith } from '../../lib/games/tree';
  import { t } from '../../lib/language';
  import { movesOf } from '../../lib/workspace/games';
  import IconButton from '../../parts/IconButton.svelte';

  const { open }: { open: OpenGame } = $props();

  const { place, played, tree, mainLine, part } = $derived(open);
  const { line, ply } = $derived(place);
  const onMainLine = $derived(shared(line, mainLine));
  /** The later parts of a game hang on the main line of an earlier one. */
  const earlier = $derived(part === undefined ? undefined : open.record?.earlier[part]);
  const isOnTheWay = $derived(!!earlier && startsWith(movesOf(earlier.game), played));
</script>

<textarea
  aria-label={t('Comment')}
  placeholder={t('Comment')}
  value={along(tree, played)[ply]?.comment ?? ''}
  oninput={(event) => open.comment(event.currentTarget.value)}></textarea>
<div class="row">
  <IconButton icon="undo" label={t('Undo')} idle={!open.canUndo} onclick={open.undo} />
  <IconButton icon="redo" label={t('Redo')} idle={!open.kept.undone.length} onclick={open.redo} />
  <IconButton
    icon="bin"
    label={t('Delete move')}
    idle={!ply || isOnTheWay}
    onclick={() => ply && !isOnTheWay && open.deleteMove()}
  />
  {#if onMainLine < line.length}
    <button class="small" disabled={!!earlier} onclick={() => open.turnTo(line, ply, 'promote')}>
      {t('Make main line')}
    </button>
    <IconButton
      icon="trunk"
      label={t('Back to the main line')}
      onclick={() => open.turnTo(mainLine, Math.min(ply, onMainLine))}
    />
  {/if}
</div>

<style>
  textarea {
    max-height: 9rem;
    padding-block: 0.35rem;
    font: inherit;
    field-sizing: content;
  }
  .row {
    gap: 0.3rem;
  }
  button {
    min-height: var(--target);
    margin-left: auto;
  }
</style>
