<!-- @component A file that the lesson asks for. The reader may change it before saving it. -->
<script lang="ts">
  import { base64Of } from '../../lib/bytes';
  import { t } from '../../lib/language';
  import { readText, writeFile } from '../../lib/workspace/folder';
  import { notes } from '../../lib/workspace/notes';
  import { tableIn } from '../../lib/workspace/tables';

  const { file, text: given }: { file: string; text: string } = $props();

  const key = $derived(`lesson/${given}`);
  const text = $derived(notes.get(key) ?? given);
  const isSaved = $derived(readText(file) === text);
</script>

<div class="card inset" role="group" aria-label={file}>
  <textarea
    aria-label={file}
    rows={text.split('\n').length}
    spellcheck="false"
    value={text}
    oninput={(event) => notes.set(key, event.currentTarget.value)}></textarea>
  <div class="row">
    <button class="small primary" disabled={isSaved} onclick={() => writeFile(file, base64Of(text))}>
      {isSaved ? t('Saved as {file}', { file }) : t('Save as {file}', { file })}
    </button>
    {#if text !== given}<button class="small" onclick={() => notes.remove(key)}>
        {t('The lesson’s text')}
      </button>{/if}
    {#if tableIn(file) && readText(file)}<a href="#view=tinker&player={file}">{t('Open in Tinker')}</a>{/if}
  </div>
</div>

<style>
  textarea {
    white-space: pre;
  }
</style>
