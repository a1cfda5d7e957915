<!-- @component Opens a game that is chosen, dropped or pasted, and saves it with its new variations. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { download, messageOf } from '../../lib/http';
  import { isField } from '../../lib/keys';
  import type { Studio } from '../../lib/studio.svelte';
  import Problem from '../../parts/Problem.svelte';
  import type { Book } from './book.svelte';

  const { studio, book }: { studio: Studio; book: Book } = $props();

  const FORMATS = { sgf: 'SGF, with variations', psq: 'Piskvork, this line', txt: 'Move list, this line' };

  let picker = $state<HTMLInputElement>();
  let opened = $state.raw<{ file: Blob; number: number }>();
  let pasted = $state('');
  let dragging = $state(false);
  let problem = $state('');

  async function reporting(work: () => Promise<void>) {
    problem = '';
    await work().catch((error) => (problem = messageOf(error)));
  }

  const open = (file: Blob | undefined, number = 1) =>
    reporting(async () => {
      if (!file) return;
      const record = await api.open(file, Math.max(0, Math.trunc(number)), studio.game);
      if (!(await studio.change(() => ({ ...record.game, ply: undefined }), 'pushState'))) return;
      book.open(record);
      [opened, pasted] = [{ file, number }, ''];
    });

  const openFrom = (data: DataTransfer | null) => {
    const text = data?.getData('text/plain');
    return open(data?.files[0] ?? (text ? new Blob([text]) : undefined));
  };

  function save(select: HTMLSelectElement) {
    const format = select.value;
    select.value = '';
    const added = book.added.map((line) => line.join(''));
    reporting(async () =>
      download(`game.${format}`, await api.save({ game: studio.game, sgf: book.record?.sgf, added, format })),
    );
  }

  async function close() {
    if (await studio.restart()) book.open();
  }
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
    aria-label="Moves or a game file’s text"
    placeholder="Paste or drop a game"
    bind:value={pasted}
    onpaste={(event) => (event.preventDefault(), openFrom(event.clipboardData))}
  />
  <button>{pasted ? 'Open' : 'Open…'}</button>
  <select aria-label="Save" onchange={(event) => save(event.currentTarget)}>
    <option value="" hidden>Save</option>
    {#each Object.entries(FORMATS) as [format, name] (format)}<option value={format}>{name}</option>{/each}
  </select>
  <button type="button" onclick={close}>Clear</button>
</form>
<input
  type="file"
  hidden
  bind:this={picker}
  onchange={({ currentTarget: input }) => open(input.files?.[0]).then(() => (input.value = ''))}
/>
<Problem text={problem} />
{#if book.record}
  <Problem text={book.record.warnings.join('\n')} />
  {#if opened && book.record.games > 1}
    <label>
      Game
      <input
        type="number"
        min="1"
        max={book.record.games}
        value={opened.number}
        onchange={(event) => open(opened?.file, event.currentTarget.valueAsNumber || 1)}
      />
      of {book.record.games}
    </label>
  {/if}
{/if}
{#if dragging}<p class="target">Drop the game to open it</p>{/if}

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  form input {
    flex: 1 1 12rem;
  }
  select {
    width: 5.6rem;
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
