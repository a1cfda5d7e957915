<!-- @component The position's comment, and the buttons that change the game. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import IconButton from '../../parts/IconButton.svelte';

  const { studio, comment, isMainLine }: { studio: Studio; comment: string; isMainLine: boolean } = $props();

  const { line, ply } = $derived(studio.position);
  const { past, future, part } = $derived(studio.document);
  const played = $derived(line.slice(0, ply));
  /** The later parts of a game hang on the main line of an earlier one. */
  const isLastPart = $derived(part === undefined);
  const isOnTheWay = $derived(
    part !== undefined &&
      !!studio.document.record?.earlier[part]?.game.moves
        .match(/\D\d+/g)
        ?.slice(0, ply)
        .every((cell, at) => cell === line[at]),
  );
</script>

<textarea
  aria-label={t('Comment')}
  placeholder={t('Comment')}
  value={comment}
  oninput={(event) => studio.edit(played, { kind: 'comment', text: event.currentTarget.value })}></textarea>
<div class="row">
  <IconButton icon="undo" label={t('Undo')} idle={!past.length} onclick={studio.undo} />
  <IconButton icon="redo" label={t('Redo')} idle={!future.length} onclick={studio.redo} />
  <button disabled={!ply || isOnTheWay} onclick={() => studio.edit(played, { kind: 'delete' })}>
    {t('Delete move')}
  </button>
  <button disabled={isMainLine || !isLastPart} onclick={() => studio.edit(line, { kind: 'promote' })}>
    {t('Make main line')}
  </button>
</div>

<style>
  textarea {
    max-height: 9rem;
    padding-block: 0.35rem;
    font: inherit;
    field-sizing: content;
  }
  .row {
    gap: 0.4rem;
  }
</style>
