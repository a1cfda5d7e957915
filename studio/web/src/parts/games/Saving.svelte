<!-- @component Saves the open game, and leads to the kept ones. -->
<script lang="ts">
  import { ENCODINGS } from '../../lib/encodings';
  import { saveGame } from '../../lib/games/saving';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { Task } from '../../lib/task.svelte';
  import { notes } from '../../lib/workspace/notes';
  import Problem from '../Problem.svelte';
  import Select from '../Select.svelte';
  import Shelf from './Shelf.svelte';

  /** `every` offers each format, and not only SGF. */
  const { studio, every = false }: { studio: Studio; every?: boolean } = $props();

  const formats = $derived({
    sgf: t('SGF, with variations and comments'),
    lib: t('RenLib, with variations and comments'),
    psq: t('Piskvork, this line'),
    txt: t('Move list, this line'),
  });
  const codePage = $derived(notes.get('code page') ?? '');

  const saving = new Task<string[]>();
  const save = (format: string) => saving.run(() => saveGame(studio.open, format, codePage || undefined));
  $effect(() => {
    void studio.open;
    saving.clear();
  });

  let showsShelf = $state(false);
</script>

<div class="row buttons">
  {#if !every}<button title={formats.sgf} onclick={() => save('sgf')}>{t('Save')}</button>{/if}
  <button onclick={() => (showsShelf = true)}>{t('Kept games')}</button>
</div>
{#if every}
  <h3>{t('Save')}</h3>
  <div class="row buttons" role="group" aria-label={t('Save')}>
    {#each Object.entries(formats) as [format, title] (format)}
      <button class="small" {title} onclick={() => save(format)}>.{format}</button>
    {/each}
  </div>
  <Select
    label={t('Code page of a .lib')}
    options={['', ...ENCODINGS]}
    value={codePage}
    name={(name) => t('.lib text: {name}', { name: name || t('auto') })}
    onchange={(name) => notes.set('code page', name)}
  />
{/if}
<Problem text={saving.error} />
{#if saving.value?.length}
  <p class="faint" role="status">
    {t('That format cannot hold: {losses}.', { losses: saving.value.map((loss) => t(loss)).join(', ') })}
  </p>
{/if}
{#if showsShelf}<Shelf {studio} onclose={() => (showsShelf = false)} />{/if}
