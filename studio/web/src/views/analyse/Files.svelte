<!-- @component Opens a game that is chosen, dropped or pasted. -->
<script lang="ts">
  import { isField } from '../../lib/keys';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import FileButton from '../../parts/FileButton.svelte';

  const { studio }: { studio: Studio } = $props();

  let pasted = $state('');
  let dragging = $state(false);

  async function open(file: Blob | undefined) {
    if (!file || !(await studio.openFile(file))) return;
    pasted = '';
    // The arrow keys should now walk the game.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  const openFrom = (data: DataTransfer | null) => {
    const text = data?.getData('text/plain');
    return open(data?.files[0] ?? (text ? new Blob([text]) : undefined));
  };
</script>

<svelte:window
  onpaste={(event) => isField(event.target) || openFrom(event.clipboardData)}
  ondragover={(event) => (event.preventDefault(), (dragging = true))}
  ondragleave={() => (dragging = false)}
  ondrop={(event) => (event.preventDefault(), (dragging = false), openFrom(event.dataTransfer))}
/>

<form onsubmit={(event) => (event.preventDefault(), pasted && open(new Blob([pasted])))}>
  <input
    type="text"
    aria-label={t('Moves or a game file’s text')}
    placeholder={t('Paste or drop a game')}
    bind:value={pasted}
    onpaste={(event) => (event.preventDefault(), openFrom(event.clipboardData))}
  />
  {#if pasted}<button>{t('Open')}</button>{:else}<FileButton label={t('Open…')} onfile={open} />{/if}
  <button type="button" onclick={() => studio.restart({ opening: undefined, side: undefined })}>
    {t('Clear')}
  </button>
</form>
{#if dragging}<p class="target">{t('Drop the game to open it')}</p>{/if}

<style>
  form {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
  }
  form input {
    grid-column: 1 / -1;
  }
  .target {
    position: fixed;
    inset: 1rem;
    z-index: 2;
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
