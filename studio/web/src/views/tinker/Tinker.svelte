<script lang="ts">
  import { api } from '../../lib/api';
  import { fileAsBase64 } from '../../lib/bytes';
  import { download } from '../../lib/download';
  import { t } from '../../lib/language';
  import { NEW_GAME } from '../../lib/link';
  import { readPlayer } from '../../lib/player';
  import { Pointer } from '../../lib/pointer.svelte';
  import type { Studio } from '../../lib/studio.svelte';
  import { Task, watch } from '../../lib/task.svelte';
  import {
    editTable,
    fileOf,
    replaceTable,
    tableIn,
    tables,
    tableWords,
    tidyName,
    usualName,
    keepVersion,
  } from '../../lib/workspace/tables';
  import EvaluatorSelect from '../../parts/EvaluatorSelect.svelte';
  import FileButton from '../../parts/FileButton.svelte';
  import Legend from '../../parts/Legend.svelte';
  import Moves from '../../parts/Moves.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Panels from '../compare/Panels.svelte';
  import { withFreshComment } from './knobs';
  import type { Subject } from './subject';
  import Versions from './Versions.svelte';
  import Weights from './Weights.svelte';
  import Workbench from './Workbench.svelte';

  const { studio }: { studio: Studio } = $props();

  const { position, about } = $derived(studio);
  const { rule, size } = $derived(position.game);
  const game = $derived({ ...NEW_GAME, rule, size });

  /** A table, or an evaluator, whose edits go to a table of their own. */
  const word = $derived(studio.settings.player ?? 'points');
  const name = $derived(tableIn(word) ?? usualName(word));
  const table = $derived(tables.get(name));
  const player = $derived(table?.evaluator ?? (tableIn(word) ? 'strings' : word));

  const builtIn = watch(async (signal) => {
    const asked = player;
    const [text] = await api.weights({ game, evaluators: [{ player }] }, signal);
    return { player: asked, text, sliders: text ? await api.sliders({ player: asked }, signal) : [] };
  });
  /** Null if the evaluator has no weights to edit, and undefined until that is known. */
  const original = $derived(builtIn.value?.player === player ? builtIn.value.text : undefined);
  const weights = $derived(original ? (table?.text ?? original) : undefined);

  /** The text as the engine last accepted it, and as it would write it. */
  const read = watch(async (signal) => {
    if (weights === undefined) return;
    const contender = { player, weights, name };
    const [written] = await api.weights({ game, evaluators: [contender] }, signal);
    return { contender, written };
  });

  const subject = $derived.by((): Subject | undefined => {
    if (weights === undefined) return;
    return {
      name,
      owner: `table/${name}`,
      contender: { player, weights, name },
      game,
      keep: () => (table || editTable(name, player, weights), keepVersion(name)),
      replace: (text) => replaceTable(name, player, text),
      staleness(tried) {
        const number = 1 + (table?.versions.findIndex(({ text }) => text === tried) ?? -1);
        return tried === weights
          ? ''
          : t('This is about version {number}, and not the present text.', { number });
      },
    };
  });

  const files = new Task<void>();
  const open = (file: File) =>
    files.run(async (signal) => {
      const { evaluator, text } = await api.read({ file: await fileAsBase64(file) }, signal);
      const name = tidyName(file.name.replace(/\.\w+$/, ''));
      replaceTable(name, evaluator, text);
      studio.set({ player: fileOf(name) });
    });
  const save = () =>
    download(fileOf(name), withFreshComment(weights ?? '', original ?? '', read.value?.written ?? ''));

  const panels = $derived([
    { title: player, contender: { player } },
    ...(read.value?.contender.name === name ? [{ title: name, contender: read.value.contender }] : []),
  ]);
  const pointer = new Pointer();
</script>

<div class="tinker">
  <section class="card editor" aria-label={t('Weights')}>
    <div class="row buttons">
      <EvaluatorSelect
        {about}
        more={tableWords()}
        value={table ? fileOf(name) : word}
        onchange={(player) => studio.set({ player })}
      />
      <FileButton label={t('Open…')} accept=".toml,.txt" onfile={open} />
      <button disabled={!weights || !!read.error || read.busy} onclick={save}>{t('Download')}</button>
      <button disabled={!subject || weights === original} onclick={() => subject?.replace(original ?? '')}>
        {t('Reset')}
      </button>
    </div>
    {#if subject}<Versions {studio} {subject} />{/if}
    <Problem text={builtIn.error || files.error || read.error} />
    {#if original && weights !== undefined}
      <Weights
        {original}
        text={weights}
        sliders={builtIn.value?.sliders ?? []}
        onedit={(text) => (editTable(name, player, text), files.clear())}
      />
      {#if readPlayer(player).evaluator !== 'strings'}
        <p class="faint">{t('To write an evaluator of your own, choose strings.')}</p>
      {/if}
    {:else if original === null}
      <p>
        {t('{name} has no weights to edit by hand. A learned evaluator has too many: choose another.', {
          name: player,
        })}
      </p>
    {/if}
  </section>

  <div class="stack trying">
    <div class="under"><Moves {studio} /><Legend ramp={about.ramp} /></div>
    <Panels {about} {position} {panels} {pointer} compact onplay={(cell) => studio.play([cell])} />
    {#if subject}<Workbench {studio} {subject} />{/if}
  </div>
</div>

<style>
  .tinker {
    display: grid;
    grid-template-columns: 27rem minmax(0, max(48rem, 200vh - 56rem));
    gap: 1.2rem;
    align-items: start;
    justify-content: center;
  }
  .editor .row > :global(select) {
    flex: 1 0 100%;
  }
  .under {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem 1rem;
    align-items: center;
  }
  @media (min-width: 761px) and (max-width: 1100px) {
    .tinker {
      grid-template-columns: 22rem minmax(0, 1fr);
    }
    .under {
      grid-template-columns: 1fr;
    }
  }
  @media (max-width: 760px) {
    .tinker {
      display: flex;
      flex-direction: column;
      gap: 0.7rem;
      align-items: stretch;
    }
    .under {
      order: -1;
      grid-template-columns: minmax(0, 1fr);
    }
    .trying {
      display: contents;
    }
    /* The heat maps stay in sight, above the sliders that change them. */
    .trying :global(.boards) {
      position: sticky;
      top: 0;
      z-index: 1;
      order: -2;
      padding-block: 0.3rem;
      background: var(--page);
    }
  }
</style>
