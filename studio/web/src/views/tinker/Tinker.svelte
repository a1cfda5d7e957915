<script lang="ts">
  import { api } from '../../lib/api';
  import { download } from '../../lib/http';
  import { Kept } from '../../lib/kept.svelte';
  import { NEW_GAME } from '../../lib/link';
  import { readPlayer } from '../../lib/player';
  import type { Studio } from '../../lib/studio.svelte';
  import { watch } from '../../lib/task.svelte';
  import Board from '../../parts/board/Board.svelte';
  import EvaluatorSelect from '../../parts/EvaluatorSelect.svelte';
  import Legend from '../../parts/Legend.svelte';
  import Moves from '../../parts/Moves.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Match from './Match.svelte';
  import Weights from './Weights.svelte';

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
    return { player, text: (await api.weights(question, signal))[0] };
  });
  /** Null if the evaluator has no weights to edit, and undefined until that is known. */
  const original = $derived(builtIn.value?.player === player ? builtIn.value.text : undefined);

  const edits = new Kept<Record<string, string | undefined>>('weights', {});
  const edit = (text?: string) => (edits.value = { ...edits.value, [player]: text });
  const weights = $derived(original ? (edits.value[player] ?? original) : undefined);

  const heatWith = async (signal: AbortSignal, weights?: string) =>
    position.result
      ? undefined
      : (await api.heat({ game: position.game, evaluators: [{ player, weights }] }, signal)).maps[0];
  const before = watch((signal) => heatWith(signal));
  const after = watch((signal) => heatWith(signal, weights));
  const panels = $derived([
    { title: 'Original', map: before.value },
    { title: 'Your edit', map: after.value },
  ]);
</script>

<div class="tinker">
  <section class="card editor" aria-label="Weights">
    <div class="row">
      <EvaluatorSelect {about} value={player} onchange={(player) => studio.set({ player })} />
      <button disabled={!weights || weights === original} onclick={() => edit()}>Reset</button>
      <button disabled={!weights || !!after.error} onclick={() => download(`${name}.toml`, weights ?? '')}>
        Download TOML
      </button>
    </div>
    <Problem text={builtIn.error || after.error} />
    {#if original && weights !== undefined}
      <Weights {original} text={weights} onedit={edit} />
      <p class="faint">Play with the file: <code>wuzi play --eval {player} --weights {name}.toml</code></p>
    {:else if original === null}
      <p>
        <b>{name}</b> has no weights to edit by hand. A learned evaluator has too many: fit new ones with
        <code>wuzi train</code>, or choose another evaluator.
      </p>
    {/if}
  </section>

  <div class="stack">
    <div class="panels">
      {#each original === null ? panels.slice(0, 1) : panels as { title, map } (title)}
        <section class="stack" aria-label={title}>
          <div class="row spread">
            <h2>{title}</h2>
            {#if map?.move}<span class="faint">plays <b>{map.move}</b></span>{/if}
          </div>
          <Board {position} label="Heat map: {title}" plain heat={map} onplay={(cell) => studio.play(cell)} />
        </section>
      {/each}
    </div>
    <div class="under"><Moves {studio} /><Legend ramp={about.ramp} /></div>
    {#if weights !== undefined}<Match game={position.game} evaluator={player} {weights} />{/if}
  </div>
</div>

<style>
  .tinker {
    display: grid;
    grid-template-columns: 27rem minmax(0, max(30rem, 200vh - 46rem));
    gap: 1.2rem;
    align-items: start;
    justify-content: center;
  }
  .editor :global(select) {
    flex: 1;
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
