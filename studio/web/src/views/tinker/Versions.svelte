<!-- @component A table's name and its earlier texts. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { dated } from '../../lib/words';
  import { jobs } from '../../lib/workspace/jobs';
  import { editTable, fileOf, freeName, tables, tidyName } from '../../lib/workspace/tables';
  import IconButton from '../../parts/IconButton.svelte';
  import type { Subject } from './subject';

  const { studio, subject }: { studio: Studio; subject: Subject } = $props();

  const { name, owner, contender } = $derived(subject);
  const table = $derived(tables.get(name));
  const versions = $derived(table?.versions ?? []);

  function copy(next: string) {
    editTable(next, contender.player, contender.weights);
    studio.set({ player: fileOf(next) });
  }

  function rename(input: HTMLInputElement) {
    const wanted = tidyName(input.value.replace(/\.toml$/, ''));
    const [old, oldOwner, kept, next] = [name, owner, table, wanted === name ? name : freeName(wanted)];
    input.value = next;
    if (next === old) return;
    copy(next);
    if (!kept) return;
    tables.set(next, kept);
    tables.remove(old);
    jobs.handOver(oldOwner, `table/${next}`);
  }

  function remove() {
    if (!confirm(t('Remove {title} for good?', { title: name }))) return;
    const [old, oldOwner] = [name, owner];
    studio.set({ player: contender.player });
    tables.remove(old);
    jobs.handOver(oldOwner);
  }
</script>

<div class="row">
  <input
    type="text"
    aria-label={t('The table’s name')}
    value={name}
    onchange={(event) => rename(event.currentTarget)}
  />
  <button onclick={() => (subject.keep(), copy(freeName(name)))}>{t('Duplicate')}</button>
  <IconButton
    icon="bin"
    label={t('Remove {title}', { title: name })}
    idle={!table}
    onclick={() => table && remove()}
  />
</div>
<details>
  <summary>{t('Versions')} ({versions.length})</summary>
  <ol aria-label={t('Versions')}>
    {#each versions as { text, changed }, index (index)}
      <li class="row spread">
        <span><b>{index + 1}</b> <span class="faint">{dated(changed)}</span></span>
        <button class="small" disabled={text === contender.weights} onclick={() => subject.replace(text)}>
          {text === contender.weights ? t('In use') : t('Go back to it')}
        </button>
      </li>
    {/each}
  </ol>
  <button
    class="small"
    disabled={versions.some(({ text }) => text === contender.weights)}
    onclick={subject.keep}
  >
    {t('Keep this version')}
  </button>
</details>

<style>
  .row {
    gap: 0.3rem;
  }
  input {
    flex: 1;
    width: 0;
    font-weight: 600;
  }
  ol {
    display: grid;
    gap: 0.2rem;
    max-height: 10rem;
    margin-bottom: 0.3rem;
    overflow-y: auto;
  }
</style>
