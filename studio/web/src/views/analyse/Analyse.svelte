<script lang="ts">
  import { api } from '../../lib/api';
  import { stoneOf } from '../../lib/cells';
  import { along, continued, shared } from '../../lib/games/tree';
  import { shortcuts } from '../../lib/keys';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { watchAfresh } from '../../lib/task.svelte';
  import type { Cell, Report } from '../../lib/types';
  import { counted, named, scoreText } from '../../lib/words';
  import Board from '../../parts/board/Board.svelte';
  import EvaluatorSelect from '../../parts/EvaluatorSelect.svelte';
  import MoveList from '../../parts/MoveList.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import Editing from './Editing.svelte';
  import Facts from './Facts.svelte';
  import Files from './Files.svelte';
  import Line from './Line.svelte';
  import { SIGNS } from './marks';
  import ReviewCard from './ReviewCard.svelte';
  import Solve from './Solve.svelte';

  const { studio }: { studio: Studio } = $props();

  const THINKING = { multipv: 3, time_ms: 60_000 };
  const letter = (index: number) => (index < 26 ? String.fromCharCode(65 + index) : `${index + 1}`);

  const { position, about } = $derived(studio);
  const { line, ply } = $derived(position);
  const played = $derived(line.slice(0, ply));
  const player = $derived(studio.settings.player ?? about.strongest);

  const { tree, reviews, part } = $derived(studio.document);
  const branches = $derived(along(tree, line));
  const choices = $derived([...(branches[ply]?.next.keys() ?? [])]);
  const mainLine = $derived(continued(tree, []));
  const onMainLine = $derived(shared(line, mainLine));

  const show = (moves: Cell[], ply: number) => studio.turnTo(() => [continued(tree, moves), ply]);
  const play = (cells: Cell[]) => studio.play(cells, 1);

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

  /** Of this game's reviews, the one that covers most of the line. */
  const findings = $derived(
    reviews
      .filter(
        (it) => it.rule === position.rule && it.part === part && along(tree, it.line).length > it.line.length,
      )
      .map((it) => ({ ...it, shared: shared(it.line, line) }))
      .toSorted((a, b) => b.shared - a.shared)[0],
  );
  const sign = (number: number) =>
    SIGNS[
      findings?.moves.find((move) => move.number === number && number <= findings.shared)?.mark?.kind ?? ''
    ];

  let pointed = $derived.by((): Cell[] => (void position, []));
  let win = $state.raw<Cell[]>([]);
  const badges = $derived.by(() => {
    const ranked = (best.value?.variations ?? []).map(({ move }, index) => ({
      cell: move,
      text: `${index + 1}`,
    }));
    const lettered = choices.map((cell, index) => ({ cell, text: letter(index), muted: true }));
    const labelled = (branches[ply]?.labels ?? []).map(([cell, text]) => ({
      cell,
      text: text.slice(0, 4),
      muted: true,
    }));
    const all = [...(choices.length > 1 ? lettered : []), ...labelled, ...ranked];
    return pointed.length || win.length
      ? []
      : all.filter((it) => stoneOf(it.cell) && it === all.findLast(({ cell }) => cell === it.cell));
  });
</script>

<svelte:window
  onkeydown={shortcuts({
    '[': () => swap(-1),
    ']': () => swap(1),
    'Control+z': studio.undo,
    'Control+Shift+z': studio.redo,
    'Control+y': studio.redo,
  })}
/>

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
    <section class="card" aria-label={t('Game')}>
      <Files {studio} />
      <Facts {studio} />
      {#if line.length}
        <MoveList {studio} {sign} />
      {:else}
        <p class="faint">{t('Open a game file, a RenLib library or a move list, or play on the board.')}</p>
      {/if}
      {#if choices.length > 1 || onMainLine < line.length}
        <div class="row" role="group" aria-label={t('Variations')}>
          {#each choices.length > 1 ? choices : [] as cell, index (cell)}
            <button class="small" onclick={() => play([cell])}><b>{letter(index)}</b> {cell}</button>
          {/each}
          {#if onMainLine < line.length}
            <button class="small" onclick={() => show(mainLine, Math.min(ply, onMainLine))}>
              {t('Back to the main line')}
            </button>
          {/if}
        </div>
      {/if}
      <Editing {studio} comment={branches[ply]?.comment ?? ''} isMainLine={onMainLine === line.length} />
    </section>

    <section class="card" aria-label={t('Best lines')}>
      <div class="row spread">
        <h3>{t('Best lines for {side}', { side: named(position.to_move) })}</h3>
        <div class="row engine">
          <EvaluatorSelect
            {about}
            more={about.own_searchers}
            value={player}
            onchange={(player) => studio.set({ player })}
          />
          <button
            class="small"
            aria-pressed={thinks}
            onclick={() => studio.set({ think: thinks ? undefined : 'on' })}
          >
            {t('Think')}
          </button>
        </div>
      </div>
      <Problem text={best.error} />
      {#if thinks && !best.error && !position.result}
        <div class="lines">
          {#each best.value?.variations ?? [] as variation, index (index)}
            <span class="faint">{index + 1}</span>
            <b>{scoreText(variation)}{variation.proven ? t(', proved') : ''}</b>
            <Line cells={variation.pv} onshow={(cells) => (pointed = cells)} onplay={play} />
          {/each}
        </div>
        <p class="faint" data-testid="effort">
          {#if best.value}{t('Depth {depth}, {positions}.', {
              depth: best.value.depth,
              positions: counted(best.value.nodes, 'position'),
            })}{/if}
          {#if best.busy}{t('Thinking…')}{/if}
        </p>
      {/if}
    </section>

    {#key studio.document}
      <Solve {position} onwin={(cells) => (win = cells)} onplay={play} />
      <ReviewCard {studio} {player} {findings} {show} />
    {/key}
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
