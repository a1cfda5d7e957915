<!-- @component Each evaluator's heat map, and its terms for the cell that is pointed at. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import type { Pointer } from '../../lib/pointer.svelte';
  import { watch } from '../../lib/task.svelte';
  import type { About, Cell, Shown, Term } from '../../lib/types';
  import { capital, named } from '../../lib/words';
  import Board from '../../parts/board/Board.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Terms from './Terms.svelte';

  interface Props {
    about: About;
    position: Shown;
    words: string[];
    pointer: Pointer;
    onplay: (cell: Cell) => unknown;
  }
  const { about, position, words, pointer, onplay }: Props = $props();

  const evaluators = $derived(words.map((player) => ({ player })));
  const summary = (word: string) =>
    about.evaluators.find(({ name }) => name === word.split(/[,:]/)[0])?.summary;

  /** An answer goes by the words that asked for it, since others may be chosen by the time it comes. */
  const byWord = <T,>(asked: string[], answers: T[]) =>
    new Map(asked.map((word, index) => [word, answers[index]]));

  const heat = watch(async (signal) => {
    if (position.result) return;
    const [asked, { maps, verdict }] = [words, await api.heat({ game: position.game, evaluators }, signal)];
    return { asked, maps: byWord(asked, maps), verdict };
  });

  const cell = $derived.by(() => {
    const barred = [...position.stones, ...(position.to_move === 'black' ? position.fouls : [])];
    const scored = heat.value?.maps.get(words[0] ?? '')?.cells.some(({ cell }) => cell === pointer.cell);
    return scored && !barred.some(({ cell }) => cell === pointer.cell) ? pointer.cell : undefined;
  });
  const explained = watch(async (signal) => {
    if (position.result) return;
    const side = position.to_move;
    return { side, all: byWord(words, await api.explain({ game: position.game, evaluators, cell }, signal)) };
  });

  let lit = $derived.by((): { word: string; term?: Term } | undefined => void explained.value);
</script>

<Problem text={heat.error || explained.error} />
{#if words.length > 1}
  <p class={['verdict', { stale: heat.busy }]} data-testid="verdict">
    {heat.value?.asked === words ? heat.value.verdict.join(' ') : ''}
  </p>
{/if}

<div class={['panels', { stale: heat.busy }]} style:--count={words.length}>
  {#each words as word (word)}
    {const map = $derived(heat.value?.maps.get(word))}
    {const explanation = $derived(explained.value?.all.get(word))}
    <section class="card" aria-label={word}>
      <header>
        <div class="row spread">
          <h2>{word}</h2>
          {#if map?.move}<span class="faint">{t('plays')} <b>{map.move}</b></span>{/if}
        </div>
        <p class="faint">{capital(summary(word) ?? '')}</p>
      </header>
      <div>
        <Board
          {position}
          label={t('Heat map of {word}', { word })}
          plain
          heat={map}
          held={cell}
          lit={lit?.word === word ? lit.term : undefined}
          {onplay}
          onpoint={pointer.point}
        />
      </div>
      {#if explanation}
        <Terms
          legend={about.legend}
          title={explanation.cell
            ? t('Move {cell}', explanation)
            : t('Position, for {side}', { side: named(explained.value?.side ?? '') })}
          {explanation}
          onpoint={(term) => (lit = { word, term })}
        />
      {/if}
    </section>
  {/each}
</div>

<style>
  /* It changes with each move, and should not move the boards under the pointer. */
  .verdict {
    min-height: 3.7rem;
    padding: 0.4rem 0.8rem;
    border-radius: 0.6rem;
    background: var(--accent-wash);
  }
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 0 1rem;
    /* Boards leave room for their first terms on the screen. */
    width: min(100%, var(--count) * max(22rem, 100vh - 28rem));
    margin-inline: auto;
  }
  section {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    gap: 0.6rem;
    padding: 0.8rem;
  }
  header b {
    color: var(--ink);
    font-size: 1.15rem;
  }
  @media (max-width: 960px) {
    .verdict {
      order: 1;
    }
    section {
      margin-bottom: 0.8rem;
    }
  }
</style>
