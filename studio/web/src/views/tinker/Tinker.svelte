<script lang="ts">
  import { api } from '../../lib/api';
  import { download } from '../../lib/download';
  import { edited } from '../../lib/edited';
  import { t } from '../../lib/language';
  import { NEW_GAME } from '../../lib/link';
  import { readPlayer } from '../../lib/player';
  import type { Studio } from '../../lib/studio.svelte';
  import { Task, watch } from '../../lib/task.svelte';
  import Board from '../../parts/board/Board.svelte';
  import EvaluatorSelect from '../../parts/EvaluatorSelect.svelte';
  import Legend from '../../parts/Legend.svelte';
  import Moves from '../../parts/Moves.svelte';
  import Problem from '../../parts/Problem.svelte';
  import { withFreshComment } from './knobs';
  import Match from './Match.svelte';
  import Weights from './Weights.svelte';
  import Workbench from './Workbench.svelte';

  const { studio }: { studio: Studio } = $props();

  const { position, about } = $derived(studio);
  const { rule, size } = $derived(position.game);
  const player = $derived(studio.settings.player ?? 'points');
  const name = $derived(readPlayer(player).evaluator);

  const builtIn = watch(async (signal) => {
    const question = {
      game: { ...NEW_GAME, rule, size },
      evaluators: [{ player }],
    };
    const [text] = await api.weights(question, signal);
    return { player, text, sliders: text ? await api.sliders({ player }, signal) : [] };
  });
  /** Null if the evaluator has no weights to edit, and undefined until that is known. */
  const original = $derived(builtIn.value?.player === player ? builtIn.value.text : undefined);

  const weights = $derived(original ? (edited.get(player) ?? original) : undefined);

  /** What Reset, a file or tuning has just replaced. */
  let replaced = $state.raw<{ player: string; text?: string }>();
  function replace(text?: string, word = player) {
    replaced = { player: word, text: edited.get(word) };
    edited.set(word, text);
  }

  const files = new Task<void>();
  let picker = $state<HTMLInputElement>();
  const open = (file?: File) =>
    files.run(async (signal) => {
      if (!file) return;
      const { evaluator, text } = await api.read(
        { file: [...new Uint8Array(await file.arrayBuffer())] },
        signal,
      );
      replace(text, evaluator);
      studio.set({ player: evaluator });
    });
  const save = () =>
    files.run(async (signal) => {
      const [fresh] = await api.weights({ game: position.game, evaluators: [{ player, weights }] }, signal);
      download(`${name}.toml`, withFreshComment(weights ?? '', original ?? '', fresh ?? ''));
    });

  const heatWith = async (signal: AbortSignal, weights?: string) =>
    position.result
      ? undefined
      : (await api.heat({ game: position.game, evaluators: [{ player, weights }] }, signal)).maps[0];
  const before = watch((signal) => heatWith(signal));
  const after = watch((signal) => heatWith(signal, weights));
  const panels = $derived([
    { title: t('Original'), map: before.value },
    { title: t('Your edit'), map: after.value },
  ]);
</script>

<div class="tinker">
  <section class="card editor" aria-label={t('Weights')}>
    <div class="row">
      <EvaluatorSelect {about} value={player} onchange={(player) => studio.set({ player })} />
      <button onclick={() => picker?.click()}>{t('Open…')}</button>
      <button disabled={!weights || !!after.error} onclick={save}>{t('Download TOML')}</button>
      {#if replaced?.player === player && replaced.text !== undefined}
        <button onclick={() => (edited.set(player, replaced?.text), (replaced = undefined))}>
          {t('Undo')}
        </button>
      {/if}
      <button disabled={weights === undefined || weights === original} onclick={() => replace()}>
        {t('Reset')}
      </button>
    </div>
    <input
      type="file"
      accept=".toml,.txt"
      hidden
      bind:this={picker}
      onchange={({ currentTarget: input }) => open(input.files?.[0]).then(() => (input.value = ''))}
    />
    <Problem text={builtIn.error || files.error || after.error} />
    {#if original && weights !== undefined}
      <Weights
        {original}
        text={weights}
        sliders={builtIn.value?.sliders ?? []}
        onedit={(text) => (edited.set(player, text), files.clear(), (replaced = undefined))}
      />
      {#if name !== 'strings'}<p class="faint">
          {t('To write an evaluator of your own, choose strings.')}
        </p>{/if}
    {:else if original === null}
      <p>
        {t('{name} has no weights to edit by hand. A learned evaluator has too many: choose another.', {
          name,
        })}
      </p>
    {/if}
  </section>

  <div class="stack">
    <div class="panels">
      {#each original === null ? panels.slice(0, 1) : panels as { title, map } (title)}
        <section class="stack" aria-label={title}>
          <div class="row spread">
            <h2>{title}</h2>
            {#if map?.move}<span class="faint">{t('plays')} <b>{map.move}</b></span>{/if}
          </div>
          <Board
            {position}
            label={t('Heat map of {word}', { word: title })}
            plain
            heat={map}
            onplay={(cell) => studio.play([cell])}
          />
        </section>
      {/each}
    </div>
    <div class="under"><Moves {studio} /><Legend ramp={about.ramp} /></div>
    {#if weights !== undefined}<Match game={position.game} evaluator={player} {weights} />
      {#key player}<Workbench {studio} {player} {weights} onreplace={replace} />{/key}{/if}
  </div>
</div>

<style>
  .tinker {
    display: grid;
    grid-template-columns: 27rem minmax(0, max(44rem, 200vh - 56rem));
    gap: 1.2rem;
    align-items: start;
    justify-content: center;
  }
  .editor .row {
    gap: 0.4rem;
  }
  .editor :global(select) {
    flex: 1 0 100%;
  }
  .panels,
  .under {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem 1rem;
    align-items: center;
  }
  .under {
    grid-template-columns: 1fr auto;
  }
  .panels section {
    gap: 0.3rem;
  }
  .panels b {
    color: var(--ink);
    font-size: 1.15rem;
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
    .tinker,
    .under {
      grid-template-columns: minmax(0, 1fr);
    }
    .tinker {
      gap: 0.7rem;
    }
    /* The heat maps stay in sight, above the sliders that change them. */
    .tinker > .stack {
      display: contents;
    }
    .panels {
      position: sticky;
      top: 0;
      z-index: 1;
      order: -2;
      gap: 0.8rem;
      padding-block: 0.3rem;
      background: var(--page);
    }
    .panels :is(h2, b) {
      font-size: 1rem;
    }
    .under {
      order: -1;
    }
  }
</style>
