<script lang="ts">
  import { api } from '../../lib/api';
  import { stoneOf } from '../../lib/cells';
  import { reviewsOf, signOf } from '../../lib/games/reviews';
  import { along, shared } from '../../lib/games/tree';
  import { shortcuts } from '../../lib/keys';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { watchAfresh } from '../../lib/task.svelte';
  import type { Cell, Found } from '../../lib/types';
  import { contenderOf } from '../../lib/workspace/tables';
  import Board, { type Badge } from '../../parts/board/Board.svelte';
  import MoveList from '../../parts/games/MoveList.svelte';
  import Saving from '../../parts/games/Saving.svelte';
  import Status from '../../parts/Status.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import BestLines from './BestLines.svelte';
  import Editing from './Editing.svelte';
  import EvaluationBar from './EvaluationBar.svelte';
  import Facts from './Facts.svelte';
  import Files from './Files.svelte';
  import { proofAlong } from './proof';
  import ReviewCard from './ReviewCard.svelte';
  import SetUp, { brushOf, paint } from './SetUp.svelte';
  import Solve from './Solve.svelte';
  import Tools from './Tools.svelte';

  const { studio }: { studio: Studio } = $props();

  const THINKING = { multipv: 3, time_ms: 60_000 };
  const letter = (index: number) => (index < 26 ? String.fromCharCode(65 + index) : `${index + 1}`);

  const { position, about, open } = $derived(studio);
  const { line, ply, moves } = $derived(position);
  const player = $derived(studio.settings.player ?? about.strongest);
  const brush = $derived(brushOf(studio));

  const branches = $derived(along(open.tree, moves));
  const choices = $derived(branches[ply]?.next.map(({ cell }) => cell) ?? []);

  /** Swaps the move just played for its neighbour among the variations. */
  function swap(way: number) {
    const siblings = branches[ply - 1]?.next.map(({ cell }) => cell) ?? [];
    const sibling = siblings[siblings.indexOf(moves.at(-1) ?? '') + way];
    if (sibling) open.show(moves.with(-1, sibling));
  }

  const thinks = $derived(studio.settings.think === 'on');
  const best = watchAfresh<Found>((signal, report) =>
    thinks && !position.result
      ? api.search({ game: position.game, engine: contenderOf(player), ...THINKING }, signal, report)
      : undefined,
  );

  const reviews = $derived(reviewsOf(open));
  /** The one that covers most of the line. */
  const findings = $derived(
    reviews.toSorted(
      (a, b) => shared(b.left, line) - shared(a.left, line) || b.left.length - a.left.length,
    )[0],
  );
  const reviewed = $derived(
    findings?.steps.find(({ latest }) => latest.number === ply && ply <= shared(findings.left, line))?.latest,
  );
  const signs = $derived(
    new Map(
      reviews.flatMap(({ line, steps }) =>
        steps.flatMap(({ latest }) =>
          latest.mark ? [[line.slice(0, latest.number).join(''), signOf(latest)]] : [],
        ),
      ),
    ),
  );

  const blacksRate = $derived.by(() => {
    if (position.result) return { black: 1, white: 0, draw: 0.5 }[position.result];
    const [movers] = best.value?.win_rates ?? [];
    if (movers === undefined) return reviewed?.black_win_rate;
    return position.to_move === 'black' ? movers : 1 - movers;
  });

  const win = $derived(proofAlong(open, moves)?.left ?? []);

  /** Forwards, a solved line comes before the game's. */
  function go(target: (ply: number) => number) {
    const [{ ply }, left] = [open.place, proofAlong(open, open.played)?.left ?? []];
    const steps = Math.min(target(ply) - ply, left.length);
    return steps > 0 ? studio.play(left, steps) : studio.goTo(target);
  }

  let pointed = $derived.by((): Cell[] => (void position, []));
  const badges = $derived.by(() => {
    const rated = best.value?.variations.map(({ move }, index) => ({
      cell: move,
      text: `${Math.round(100 * (best.value?.win_rates[index] ?? 0))}%`,
      muted: index > 0,
    }));
    const lettered = choices.map((cell, index) => ({ cell, text: letter(index), muted: true }));
    const labelled = branches[ply]?.labels?.map(([cell, text]) => ({
      cell,
      text: text.slice(0, 4),
      muted: true,
    }));
    const better =
      reviewed?.mark && reviewed.best !== reviewed.move
        ? [{ cell: reviewed.best, text: '!', better: true }]
        : [];
    const all: Badge[] = [
      ...(choices.length > 1 ? lettered : []),
      ...(labelled ?? []),
      ...(rated ?? []),
      ...better,
    ];
    return pointed.length || win.length
      ? []
      : [...new Map(all.map((it) => [it.cell, it])).values()].filter((it) => stoneOf(it.cell));
  });

  let frame = $state<HTMLElement>();
  function show(line: Cell[], ply: number) {
    open.show(line, ply);
    frame?.scrollIntoView({ block: 'nearest' });
  }
</script>

<svelte:window
  onkeydown={shortcuts({
    '[': () => swap(-1),
    ']': () => swap(1),
    'Control+z': open.undo,
    'Control+Shift+z': open.redo,
    'Control+y': open.redo,
  })}
/>

<div class="analyse">
  <div class="board" bind:this={frame}>
    <EvaluationBar rate={blacksRate} />
    <Board
      {position}
      numbered={!pointed.length && !win.length && !best.value}
      line={pointed.length ? pointed : win}
      {badges}
      setsUp={!!brush}
      onplay={(cell) => (brush ? paint(studio, cell, brush) : studio.play([cell]))}
    />
    <div class="stepper">
      <Stepper noun="move" at={ply} last={Math.max(line.length, ply + win.length)} {go} />
    </div>
  </div>

  <div class="stack study">
    {#if brush}<SetUp {studio} {brush} />{/if}
    <BestLines {studio} {player} {best} onshow={(cells) => (pointed = cells)} />
    <section class="card" aria-label={t('Moves')}>
      <Status {position} />
      {#if open.tree.next.length}
        <MoveList {studio} variations {signs} />
      {:else}
        <p class="faint">{t('Open a game file, a RenLib library or a move list, or play on the board.')}</p>
      {/if}
      <Editing {open} />
    </section>
    <ReviewCard {open} {player} {findings} {reviewed} {show} />
  </div>

  <div class="stack game">
    <Solve {open} onplay={(cells) => studio.play(cells, 1)} />
    <section class="card" aria-label={t('Game')}>
      <Files {studio} />
      <Facts {studio} />
      <Saving {studio} every />
      <Tools {studio} picture={() => frame?.querySelector('svg')} />
    </section>
  </div>
</div>

<style>
  .analyse {
    display: grid;
    grid-template: 'game board study' / 15.5rem minmax(20rem, calc(100vh - 8.5rem)) minmax(23rem, 26rem);
    gap: 1rem;
    align-items: start;
    justify-content: center;
    --moves-height: max(9rem, 100vh - 40rem);
  }
  .board {
    position: sticky;
    top: 0.5rem;
    display: grid;
    grid-area: board;
    grid-template-columns: 1.1rem minmax(0, 1fr);
    gap: 0.5rem 0.4rem;
  }
  .stepper {
    display: flex;
    grid-column: 1 / -1;
  }
  .study {
    grid-area: study;
    gap: 0.6rem;
  }
  .game {
    grid-area: game;
    gap: 0.6rem;
  }
  @media (min-width: 1201px) {
    .game {
      flex-direction: column-reverse;
    }
  }
  .analyse :global(.card:not(dialog *)) {
    gap: 0.5rem;
    padding: 0.7rem 0.85rem;
  }
  @media (max-width: 1200px) {
    .analyse {
      grid-template: 'board study' auto 'board game' 1fr / minmax(20rem, calc(100vh - 11rem)) minmax(
          20rem,
          28rem
        );
      gap: 0.6rem 1rem;
    }
  }
  @media (max-width: 760px) and (orientation: portrait) {
    .analyse {
      grid-template: 'board' 'study' 'game' / minmax(0, 1fr);
      --moves-height: 11rem;
    }
    .board {
      position: static;
      grid-template-columns: 0.6rem minmax(0, 1fr);
      gap: 0.3rem;
    }
  }
  /* The board stays in sight, above the moves and remarks that change it. */
  @media (max-width: 760px) and (max-aspect-ratio: 3/5) {
    .analyse {
      display: flex;
      flex-direction: column;
      align-items: stretch;
    }
    .board {
      position: sticky;
      top: 0;
      z-index: 1;
      padding-block: 0.3rem;
      background: var(--page);
    }
  }
  @media (max-height: 480px) and (orientation: landscape) {
    .analyse {
      grid-template: 'board study' auto 'board game' 1fr / calc(100dvh - 4.6rem) minmax(0, 1fr);
    }
  }
</style>
