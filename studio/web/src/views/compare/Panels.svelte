<!-- @component Each evaluator's heat map, and its terms for the cell that is pointed at. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import type { Pointer } from '../../lib/pointer.svelte';
  import { watch } from '../../lib/task.svelte';
  import type { About, Cell, Contender, Shown, Term } from '../../lib/types';
  import { capital, named } from '../../lib/words';
  import Board from '../../parts/board/Board.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Terms from './Terms.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    about: About;
    position: Shown;
    panels: { title: string; contender: Contender }[];
    pointer: Pointer;
    /** Side by side on any screen, with the terms folded away and no verdict. */
    compact?: boolean;
    onplay: (cell: Cell) => unknown;
  }
  const { about, position, panels, pointer, compact = false, onplay }: Props = $props();

  const titles = $derived(panels.map(({ title }) => title));
  const evaluators = $derived(panels.map(({ contender }) => contender));
  const summary = ({ player }: Contender) =>
    about.evaluators.find(({ name }) => name === player.split(/[,:]/)[0])?.summary;

  /** An answer goes by the titles that asked for it, since others may be chosen by the time it comes. */
  const byTitle = <T,>(asked: string[], answers: T[]) =>
    new Map(answers.map((answer, index) => [asked[index] ?? '', answer]));

  const heat = watch(async (signal) => {
    if (position.result) return;
    const [asked, mover] = [titles, position.to_move];
    const { maps, verdict } = await api.heat({ game: position.game, evaluators }, signal);
    return { asked, mover, maps: byTitle(asked, maps), headline: verdict[0] };
  });

  const cell = $derived.by(() => {
    const barred = [...position.stones, ...(position.to_move === 'black' ? position.fouls : [])];
    const scored = heat.value?.maps.get(titles[0] ?? '')?.cells.some(({ cell }) => cell === pointer.cell);
    return scored && !barred.some(({ cell }) => cell === pointer.cell) ? pointer.cell : undefined;
  });
  const explained = watch(async (signal) => {
    if (position.result) return;
    const side = position.to_move;
    return {
      side,
      all: byTitle(titles, await api.explain({ game: position.game, evaluators, cell }, signal)),
    };
  });

  let lit = $derived.by((): { word: string; term?: Term } | undefined => void explained.value);
</script>

{#snippet board(word: string)}
  <Board
    {position}
    label={t('Heat map of {word}', { word })}
    plain
    heat={heat.value?.maps.get(word)}
    held={cell}
    lit={lit?.word === word ? lit.term : undefined}
    {onplay}
    onpoint={pointer.point}
  />
{/snippet}

{#snippet heading(word: string)}
  {const move = $derived(heat.value?.maps.get(word)?.move)}
  <div class="row spread heading">
    <h2>{word}</h2>
    {#if move}<span class="faint">{t('plays')} <b>{move}</b></span>{/if}
  </div>
{/snippet}

{#snippet terms(word: string)}
  {const explanation = $derived(explained.value?.all.get(word))}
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
{/snippet}

<Problem text={heat.error || explained.error} />
{#if compact}
  <div class="pair boards">
    {#each titles as word (word)}
      <section aria-label={word}>{@render heading(word)}{@render board(word)}</section>
    {/each}
  </div>
  <details class="card">
    <summary>{t('Terms of the cell that you point at')}</summary>
    <div class="pair">
      {#each titles as word (word)}
        <section aria-label={t('Terms of {word}', { word })}>
          <h3>{word}</h3>
          {@render terms(word)}
        </section>
      {/each}
    </div>
  </details>
{:else}
  {#if titles.length > 1}
    <div class={['verdict', { stale: heat.busy }]} style:--count={titles.length} data-testid="verdict">
      {#if heat.value?.asked === titles}<Verdict {...heat.value} />{/if}
    </div>
  {/if}
  <div class={['panels', { stale: heat.busy }]} style:--count={titles.length}>
    {#each panels as { title, contender } (title)}
      <section class="card" aria-label={title}>
        <header>
          {@render heading(title)}
          <p class="faint">{capital(summary(contender) ?? '')}</p>
        </header>
        <div>{@render board(title)}</div>
        {@render terms(title)}
      </section>
    {/each}
  </div>
{/if}

<style>
  /* It changes with each move, and should not move the boards under the pointer. */
  .verdict {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 2rem;
    align-items: center;
    justify-content: center;
    min-height: calc(2rem + var(--count) * 1.3rem);
    overflow-x: auto;
    padding: 0.4rem 0.8rem;
    border-radius: 0.6rem;
    background: var(--accent-wash);
  }
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 0 1rem;
    /* Boards leave room for their first terms on the screen. */
    width: min(100%, var(--count) * max(27rem, 100vh - 28rem));
    margin-inline: auto;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.8rem;
  }
  details {
    display: block;
    padding-block: 0.3rem;
  }
  .panels section {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    gap: 0.6rem;
    padding: 0.8rem;
  }
  .heading b {
    color: var(--ink);
    font-size: 1.15rem;
  }
  @media (max-width: 960px) {
    .verdict {
      order: 1;
    }
    .pair :is(h2, b) {
      font-size: 1rem;
    }
    .panels section {
      margin-bottom: 0.8rem;
    }
  }
</style>
