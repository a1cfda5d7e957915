<!-- @component The games that this browser keeps. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { language, t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import IconButton from '../../parts/IconButton.svelte';

  const { studio }: { studio: Studio } = $props();

  const { library } = $derived(studio);
  const dates = $derived(
    new Intl.DateTimeFormat(language.current, { dateStyle: 'medium', timeStyle: 'short' }),
  );
  onMount(() => void library.refresh());
</script>

<ul aria-label={t('Kept games')}>
  {#each library.games as [id, { title, changed }] (id)}
    <li>
      <button aria-pressed={id === studio.document.id} onclick={() => studio.open(() => library.find(id))}>
        {title} <span class="faint">{dates.format(changed)}</span>
      </button>
      <IconButton
        icon="cross"
        label={t('Remove {title}', { title })}
        onclick={() => confirm(t('Remove {title} for good?', { title })) && library.remove(id)}
      />
    </li>
  {:else}
    <li class="faint">{t('Every game that you play or change is kept here, in this browser.')}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.2rem;
    max-height: 12rem;
    overflow-y: auto;
  }
  li {
    display: flex;
    gap: 0.2rem;
  }
  button {
    flex: 1;
    flex-wrap: wrap;
    justify-content: space-between;
    white-space: normal;
  }
</style>
