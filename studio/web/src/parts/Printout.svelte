<!-- @component What a command has printed, drawn and written. -->
<script lang="ts">
  import { bytesOf } from '../lib/bytes';
  import { download } from '../lib/download';
  import { t } from '../lib/language';
  import { readFile, type Printed } from '../lib/workspace/folder';
  import { tableIn } from '../lib/workspace/tables';

  const { printed }: { printed: Printed } = $props();

  const save = (name: string) => download(name.replace(/.*\//, ''), bytesOf(readFile(name) ?? ''));
</script>

{#if printed.svg}
  <img alt={t('The command’s picture')} src="data:image/svg+xml,{encodeURIComponent(printed.svg)}" />
{/if}
{#if printed.text}<pre data-testid="printed">{printed.text}</pre>{/if}
{#if printed.written.length}
  <div class="row faint">
    {t('Written:')}
    {#each printed.written as name (name)}
      {#if tableIn(name)}
        <a href="#view=tinker&player={encodeURIComponent(name)}">{name}</a>
      {:else}
        <button type="button" class="small" title={t('Download')} onclick={() => save(name)}>{name}</button>
      {/if}
    {/each}
  </div>
{/if}

<style>
  img {
    align-self: start;
    max-width: 100%;
    border-radius: 0.6rem;
  }
</style>
