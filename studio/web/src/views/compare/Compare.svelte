<script lang="ts">
  import { api } from '../../lib/api';
  import type { Cell, Term } from '../../lib/types';
  import { Pointer } from '../../lib/pointer.svelte';
  import type { Studio } from '../../lib/studio.svelte';
  import { watch } from '../../lib/task.svelte';
  import { capital } from '../../lib/words';
  import Board from '../../parts/board/Board.svelte';
  import Legend from '../../parts/Legend.svelte';
  import Moves from '../../parts/Moves.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Status from '../../parts/Status.svelte';
  import Terms from './Terms.svelte';

  const { studio }: { studio: Studio } = $props();
  const { position, about } = $derived(studio);

  const chosen = $derived([...new Set(studio.settings.player?.split(';') ?? about.classics)]);
  const offered = $derived([...new Set([...about.evaluators.map(({ name }) => name), ...chosen])]);
  const evaluators = $derived(chosen.map((player) => ({ player })));
  const summary = (word: string) =>
    about.evaluators.find(({ name }) => name === word.split(/[,:]/)[0])?.summary;

  function toggle(word: string) {
    const words = offered.filter((it) => chosen.includes(it) !== (it === word));
    if (words.length) studio.set({ player: words.join(';') });
  }

  let latest: { question: string; answer: ReturnType<typeof api.heat> } | undefined;

  /** The heat maps once these moves are added. The same question, asked again, is sent only once. */
  function heatAfter(...cells: Cell[]) {
    const moves = [...position.line.slice(0, position.ply), ...cells].join('');
    const asked = { game: { ...position.game, moves, ply: undefined }, evaluators };
    const question = JSON.stringify(asked);
    if (latest?.question !== question) latest = { question, answer: api.heat(asked) };
    return latest.answer;
  }

  function play(cell: Cell) {
    // Asking before the move is accepted saves a round trip. A move that ends the game has no heat.
    heatAfter(cell).catch(() => {});
    studio.play(cell);
  }

  const heat = watch(() => (position.result ? undefined : heatAfter()));

  const pointer = new Pointer();
  const cell = $derived.by(() => {
    const barred = [...position.stones, ...(position.to_move === 'black' ? position.fouls : [])];
    const scored = heat.value?.maps[0]?.cells.some(({ cell }) => cell === pointer.cell);
    return scored && !barred.some(({ cell }) => cell === pointer.cell) ? pointer.cell : undefined;
  });
  const explained = watch((signal) =>
    position.result ? undefined : api.explain({ game: position.game, evaluators, cell }, signal),
  );

  let lit = $state.raw<{ word: string; term?: Term }>();
  $effect(() => {
    void explained.value;
    lit = undefined;
  });
</script>

<div class="stack">
  <div class="bar">
    <Status {position} />
    <Moves {studio} />
    <div class="row chips" role="group" aria-label="Evaluators">
      {#each offered as word (word)}
        <button aria-pressed={chosen.includes(word)} title={summary(word)} onclick={() => toggle(word)}>
          {word}
        </button>
      {/each}
    </div>
  </div>
  <div class="row spread">
    <p class="faint">
      Click a cell to play. Rest on one to see its terms, then point at a term to light it on the board.
    </p>
    <button class="small" disabled={!cell} onclick={() => pointer.point(undefined, true)}>
      Whole position
    </button>
    <Legend ramp={about.ramp} />
  </div>
  <Problem text={heat.error || explained.error} />

  <div class="panels" style:--count={chosen.length}>
    {#each chosen as word, index (word)}
      {const map = $derived(heat.value?.maps[index])}
      {const explanation = $derived(explained.value?.[index])}
      <section class="card" aria-label={word}>
        <header>
          <div class="row spread">
            <h2>{word}</h2>
            {#if map?.move}<span class="faint">plays <b>{map.move}</b></span>{/if}
          </div>
          <p class="faint">{capital(summary(word) ?? '')}</p>
        </header>
        <Board
          {position}
          label="Heat map of {word}"
          plain
          heat={map}
          held={cell}
          lit={lit?.word === word ? lit.term : undefined}
          onplay={play}
          onpoint={pointer.point}
        />
        {#if explanation}
          <Terms
            legend={about.legend}
            title={explanation.cell
              ? `Move ${explanation.cell}`
              : `Position, for ${capital(position.to_move)}`}
            {explanation}
            onpoint={(term) => (lit = { word, term })}
          />
        {/if}
      </section>
    {/each}
  </div>

  {#if heat.value?.verdict.length}
    <p class="card" data-testid="verdict">{heat.value.verdict.join(' ')}</p>
  {/if}
</div>

<style>
  /* Terms come and go under the pointer, and must not make the page jump. */
  .stack {
    min-height: calc(100vh - 4rem);
    overflow-anchor: none;
  }
  .bar {
    display: grid;
    grid-template-columns: 1fr minmax(18rem, 30rem) 1fr;
    gap: 0.6rem 1.5rem;
    align-items: center;
  }
  .chips {
    gap: 0.3rem;
    justify-content: end;
  }
  .spread > p {
    flex: 1 1 22rem;
  }
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 0 1rem;
    /* Boards leave room for their first terms on the screen. */
    width: min(100%, var(--count) * max(22rem, 100vh - 25rem));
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
    .bar {
      grid-template-columns: minmax(0, 1fr);
    }
    .chips {
      justify-content: start;
    }
    section {
      margin-bottom: 0.8rem;
    }
  }
</style>
