<!-- @component The games that this browser keeps, and the one file that holds all the rest too. -->
<script lang="ts">
  import { download } from '../../lib/download';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { Task } from '../../lib/task.svelte';
  import { readBackup, writeBackup } from '../../lib/workspace/backup';
  import { games, isBlank } from '../../lib/workspace/games';
  import FileButton from '../FileButton.svelte';
  import IconButton from '../IconButton.svelte';
  import Problem from '../Problem.svelte';
  import ShelfRow from './ShelfRow.svelte';

  const { studio, onclose }: { studio: Studio; onclose: () => void } = $props();

  const AT_A_TIME = 30;
  let listed = $state(AT_A_TIME);
  const kept = $derived(
    games
      .entries()
      .map(([, game]) => game)
      .filter((game) => !isBlank(game))
      .toSorted((a, b) => b.changed - a.changed),
  );

  const backup = new Task<string>();
  const back = () => backup.run(async () => void download('wuzi-studio.json', await writeBackup()));
  const restore = (file: File) =>
    backup.run(async () =>
      t(
        'Restored. Games: {games}, tables: {tables}, exercises: {exercises}.',
        await readBackup(await file.text()),
      ),
    );

  let dialog = $state<HTMLDialogElement>();
  $effect(() => dialog?.showModal());
</script>

<dialog
  bind:this={dialog}
  aria-label={t('Kept games')}
  {onclose}
  onkeydown={(event) => event.stopPropagation()}
>
  <div class="card">
    <div class="row spread">
      <h2>{t('Kept games')}</h2>
      <IconButton icon="cross" label={t('Close')} onclick={() => dialog?.close()} />
    </div>
    <ul aria-label={t('Kept games')}>
      {#each kept.slice(0, listed) as game (game.id)}
        <ShelfRow {studio} {game} onopen={() => (studio.openKept(game), dialog?.close())} />
      {:else}
        <li class="faint">{t('Every game that you open or play is kept here, in this browser.')}</li>
      {/each}
      {#if kept.length > listed}
        <li><button onclick={() => (listed += AT_A_TIME)}>{t('Older games')}</button></li>
      {/if}
    </ul>
    <div class="row">
      <button onclick={back}>{t('Back up everything')}</button>
      <FileButton label={t('Restore…')} accept=".json" onfile={restore} />
      <span class="faint" role="status">
        {backup.value ?? t('One file holds your games, tables, results and answers.')}
      </span>
    </div>
    <Problem text={backup.error} />
  </div>
</dialog>

<style>
  dialog {
    width: min(44rem, 100vw - 1rem);
    max-width: none;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 45%);
  }
  ul {
    display: grid;
    gap: 0.3rem;
    max-height: 58vh;
    overflow-y: auto;
  }
</style>
