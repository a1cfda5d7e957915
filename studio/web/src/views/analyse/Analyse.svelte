<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../lib/api';
  import type { Cell, Report } from '../../lib/types';
  import { shortcuts } from '../../lib/keys';
  import type { Studio } from '../../lib/studio.svelte';
  import { watchAfresh } from '../../lib/task.svelte';
  import { capital, counted, scoreText } from '../../lib/words';
  import Board from '../../parts/board/Board.svelte';
  import Disc from '../../parts/Disc.svelte';
  import EvaluatorSelect from '../../parts/EvaluatorSelect.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Status from '../../parts/Status.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import { Book } from './book.svelte';
  import Files from './Files.svelte';
  import Line from './Line.svelte';
  import { SIGNS } from './marks';
  import { Review } from './review.svelte';
  import ReviewCard from './ReviewCard.svelte';
  import Solve from './Solve.svelte';

  const { studio }: { studio: Studio } = $props();

  const THINKING = { multipv: 3, time_ms: 60_000 };
  const letter = (index: number) => (index < 26 ? String.fromCharCode(65 + index) : `${index + 1}`);

  const { position, about } = $derived(studio);
  const { line, ply } = $derived(position);
  const played = $derived(line.slice(0, ply));
  const player = $derived(studio.settings.player ?? about.strongest);

  const book = new Book();
  let lastShown = '';
  $effect(() => {
    const now = position;
    untrack(() => book.follow(now, now.game.moves === lastShown));
  });
  const branches = $derived(book.along(line));
  const choices = $derived([...(branches[ply]?.next.keys() ?? [])]);
  const mainLine = $derived(book.continued([]));
  const parting = $derived(line.findIndex((cell, index) => cell !== mainLine[index]));

  /** Shows a line of the book, or makes it one. `pick` waits its turn, so that quick clicks all count. */
  const turnTo = (pick: (played: Cell[]) => [moves: Cell[], ply: number]) =>
    studio.change(({ line, ply }) => {
      const [moves, at] = pick(line.slice(0, ply));
      lastShown = book.continued(moves).join('');
      return { moves: lastShown, ply: at };
    });
  const show = (moves: Cell[], ply: number) => turnTo(() => [moves, ply]);
  const play = (cells: Cell[]) => turnTo((played) => [[...played, ...cells], played.length + 1]);

  /** Swaps the move just played for its neighbour among the variations. */
  function swap(way: number) {
    const siblings = [...(branches[ply - 1]?.next.keys() ?? [])];
    const sibling = siblings[siblings.findIndex((cell) => cell === played.at(-1)) + way];
    if (sibling) show(played.with(-1, sibling), ply);
  }

  const thinks = $derived(studio.settings.think === 'on');
  const best = watchAfresh<Report>((signal, report) =>
    thinks && !position.result
      ? api.search({ game: position.game, player, ...THINKING }, signal, report)
      : undefined,
  );

  const review = new Review();
  const findings = $derived(review.of(position, (line) => book.along(line).length > line.length));
  const markOf = (number: number) =>
    findings?.moves.find((move) => move.number === number && number <= findings.shared)?.mark;

  let pointed = $derived.by((): Cell[] => (void position, []));
  let win = $state.raw<Cell[]>([]);
  const badges = $derived.by(() => {
    const ranked = (best.value?.variations ?? []).map(({ move }, index) => ({
      cell: move,
      text: `${index + 1}`,
    }));
    const lettered = choices.map((cell, index) => ({ cell, text: letter(index), muted: true }));
    const unranked = lettered.filter(({ cell }) => !ranked.some((it) => it.cell === cell));
    return pointed.length || win.length ? [] : [...ranked, ...(choices.length > 1 ? unranked : [])];
  });

  /** Keeps the current move in view, without scrolling the page. */
  function centred(button: HTMLElement) {
    const list = button.closest('ol');
    if (list) list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
  }
</script>

<svelte:window onkeydown={shortcuts({ '[': () => swap(-1), ']': () => swap(1) })} />

<div class="beside" style:--side="34rem" style:--around="9.3rem">
  <div class="stack board">
    <Board
      {position}
      numbered={!pointed.length && !win.length && !best.value}
      line={pointed.length ? pointed : win}
      {badges}
      onplay={(cell) => play([cell])}
    />
    <Stepper noun="move" at={ply} last={line.length} go={(target) => studio.goTo(target)} />
  </div>

  <div class="stack">
    <section class="card" aria-label="Game">
      <Files {studio} {book} />
      <div class="row spread">
        <Status {position} />
        {#if book.record?.black || book.record?.white}
          <p class="faint names">
            <span><Disc color="black" /> {book.record.black ?? 'Black'}</span>
            <span><Disc color="white" /> {book.record.white ?? 'White'}</span>
          </p>
        {/if}
      </div>
      {#if line.length}
        <ol aria-label="Moves">
          {#each line as cell, index (index)}
            <li>
              <button
                class={{
                  fork: Number(branches[index]?.next.size) > 1,
                  aside: parting >= 0 && index >= parting,
                }}
                aria-current={index + 1 === ply}
                tabindex="-1"
                onclick={() => studio.goTo(() => index + 1)}
                {@attach index + 1 === ply && centred}
              >
                <small>{index + 1}</small>{cell}<b>{SIGNS[markOf(index + 1)?.kind ?? '']}</b>
              </button>
            </li>
          {/each}
        </ol>
      {:else}
        <p class="faint">Open an SGF, psq or rec file or a move list, or play on the board.</p>
      {/if}
      {#if choices.length > 1 || parting >= 0}
        <div class="row" role="group" aria-label="Variations">
          {#each choices.length > 1 ? choices : [] as cell, index (cell)}
            <button class="small" onclick={() => play([cell])}><b>{letter(index)}</b> {cell}</button>
          {/each}
          {#if parting >= 0}
            <button class="small" onclick={() => show(mainLine, Math.min(ply, parting))}>
              Back to the main line
            </button>
          {/if}
        </div>
      {/if}
      {#if branches[ply]?.comment}<blockquote>{branches[ply].comment}</blockquote>{/if}
    </section>

    <section class="card" aria-label="Best lines">
      <div class="row spread">
        <h3>Best lines for {capital(position.to_move)}</h3>
        <div class="row engine">
          <EvaluatorSelect {about} value={player} onchange={(player) => studio.set({ player })} />
          <button
            class="small"
            aria-pressed={thinks}
            onclick={() => studio.set({ think: thinks ? undefined : 'on' })}
          >
            Think
          </button>
        </div>
      </div>
      <Problem text={best.error} />
      {#if thinks && !best.error && !position.result}
        <div class="lines">
          {#each best.value?.variations ?? [] as variation, index (index)}
            <span class="faint">{index + 1}</span>
            <b>{scoreText(variation)}{variation.proven ? ', proved' : ''}</b>
            <Line cells={variation.pv} onshow={(cells) => (pointed = cells)} onplay={play} />
          {/each}
        </div>
        <p class="faint" data-testid="effort">
          {#if best.value}Depth {best.value.depth}, {counted(best.value.nodes, 'position')}.{/if}
          {#if best.busy}Thinking…{/if}
        </p>
      {/if}
    </section>

    <Solve {position} onwin={(cells) => (win = cells)} onplay={play} />
    <ReviewCard {position} {player} {review} {findings} {show} />
  </div>
</div>

<style>
  @media (min-width: 761px) {
    .board {
      position: sticky;
      top: 1rem;
    }
  }
  .stack:not(.board) {
    gap: 0.6rem;
  }
  .stack :global(.card) {
    gap: 0.5rem;
    padding-block: 0.7rem;
  }
  .names span + span {
    margin-left: 0.6rem;
  }
  ol {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.3rem, 1fr));
    max-height: 5.1rem;
    overflow-y: auto;
  }
  ol button {
    gap: 0;
    justify-content: start;
    width: 100%;
    min-height: 1.7rem;
    padding: 0 0.25rem;
    border: 0;
    font-size: 0.9rem;
  }
  ol small {
    margin-right: 0.25rem;
    opacity: 0.7;
  }
  ol b {
    color: var(--warn);
  }
  .fork {
    text-decoration: underline dotted;
    text-underline-offset: 0.25em;
  }
  .aside {
    font-style: italic;
  }
  ol [aria-current='true'],
  ol [aria-current='true'] b {
    background: var(--accent);
    color: var(--on-accent);
  }
  blockquote {
    max-height: 9rem;
    margin: 0;
    padding-left: 0.7rem;
    overflow-y: auto;
    border-left: 3px solid var(--edge);
    white-space: pre-wrap;
  }
  .engine :global(select) {
    min-height: 1.8rem;
    padding-block: 0;
    font-size: 0.88rem;
  }
  .lines {
    display: grid;
    grid-template: repeat(3, 1.75rem) / auto auto minmax(0, 1fr);
    gap: 0 0.6rem;
    align-items: center;
  }
</style>
