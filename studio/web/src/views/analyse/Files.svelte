<!-- @component Opens a game that is chosen, dropped, pasted or kept, and saves it with all its changes. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { download } from '../../lib/download';
  import { newId } from '../../lib/games/document.svelte';
  import { isField } from '../../lib/keys';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { messageOf } from '../../lib/words';
  import Problem from '../../parts/Problem.svelte';
  import Shelf from './Shelf.svelte';

  const { studio }: { studio: Studio } = $props();

  const formats = $derived({
    sgf: t('SGF, with variations and comments'),
    psq: t('Piskvork, this line'),
    txt: t('Move list, this line'),
  });
  const { source, record, edits, part, title } = $derived(studio.document);

  let picker = $state<HTMLInputElement>();
  let pasted = $state('');
  let dragging = $state(false);
  let showsShelf = $state(false);

  async function open(file: Blob | undefined) {
    if (!file) return;
    // A copy, since the file on the disk may change or go.
    const copy = new Blob([await file.arrayBuffer()]);
    if (
      !(await studio.openFile({
        id: newId(),
        name: file instanceof File ? file.name : '',
        file: copy,
        number: 1,
      }))
    )
      return;
    pasted = '';
    // The arrow keys should now walk the game.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  const openFrom = (data: DataTransfer | null) => {
    const text = data?.getData('text/plain');
    return open(data?.files[0] ?? (text ? new Blob([text]) : undefined));
  };

  const save = (format: string) =>
    api
      .save({
        game: studio.game,
        sgf: record?.sgf,
        added: [],
        edits,
        part,
        format,
        opening: studio.document.contents.opening?.steps,
      })
      .then(
        (text) => download(`${title}.${format}`, text),
        (error) => (studio.problem = messageOf(error)),
      );
</script>

<svelte:window
  onpaste={(event) => isField(event.target) || openFrom(event.clipboardData)}
  ondragover={(event) => (event.preventDefault(), (dragging = true))}
  ondragleave={() => (dragging = false)}
  ondrop={(event) => (event.preventDefault(), (dragging = false), openFrom(event.dataTransfer))}
/>

<form onsubmit={(event) => (event.preventDefault(), pasted ? open(new Blob([pasted])) : picker?.click())}>
  <input
    type="text"
    aria-label={t('Moves or a game file’s text')}
    placeholder={t('Paste or drop a game')}
    bind:value={pasted}
    onpaste={(event) => (event.preventDefault(), openFrom(event.clipboardData))}
  />
  <button>{pasted ? t('Open') : t('Open…')}</button>
  <button type="button" aria-pressed={showsShelf} onclick={() => (showsShelf = !showsShelf)}>
    {t('Kept games')}
  </button>
  <button type="button" onclick={() => studio.restart()}>{t('Clear')}</button>
</form>
<input
  type="file"
  hidden
  bind:this={picker}
  onchange={({ currentTarget: input }) => open(input.files?.[0]).then(() => (input.value = ''))}
/>
{#if showsShelf}<Shelf {studio} />{/if}
<div class="row spread">
  <div class="save" role="group" aria-label={t('Save')}>
    <span class="faint">{t('Save')}</span>
    {#each Object.entries(formats) as [format, title] (format)}
      <button class="small" {title} onclick={() => save(format)}>.{format}</button>
    {/each}
  </div>
  {#if source && record && record.games > 1}
    <label>
      {t('Game')}
      <input
        type="number"
        min="1"
        max={record.games}
        value={source.number}
        onchange={({ currentTarget: { valueAsNumber } }) =>
          studio.openFile({ ...source, number: Math.max(1, Math.trunc(valueAsNumber) || 1) })}
      />
      / {record.games}
    </label>
  {/if}
</div>
<Problem
  text={studio.library.isFailing
    ? t('This browser does not keep your games. Save them before you leave.')
    : ''}
/>
{#if dragging}<p class="target">{t('Drop the game to open it')}</p>{/if}

<style>
  form,
  .save {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  form input {
    flex: 1 1 10rem;
  }
  [type='number'] {
    width: 5.5rem;
  }
  .target {
    position: fixed;
    inset: 1rem;
    z-index: 1;
    display: grid;
    place-content: center;
    border: 3px dashed var(--accent);
    border-radius: 1rem;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 2rem;
    opacity: 0.92;
    pointer-events: none;
  }
</style>
