<script lang="ts">
  import { api } from '../../lib/api';
  import { other } from '../../lib/cells';
  import { startReview } from '../../lib/games/reviews';
  import { startsWith } from '../../lib/games/tree';
  import { shortcuts } from '../../lib/keys';
  import { t } from '../../lib/language';
  import { SIDES } from '../../lib/link';
  import type { Studio } from '../../lib/studio.svelte';
  import { Task, watchAfresh } from '../../lib/task.svelte';
  import type { Cell, Color, Contender, Found } from '../../lib/types';
  import { counted, named, scoreText } from '../../lib/words';
  import { isSame } from '../../lib/workspace/store.svelte';
  import { wordOf } from '../../lib/workspace/tables';
  import Board from '../../parts/board/Board.svelte';
  import Choice from '../../parts/Choice.svelte';
  import MoveList from '../../parts/games/MoveList.svelte';
  import Saving from '../../parts/games/Saving.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Select from '../../parts/Select.svelte';
  import Status from '../../parts/Status.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import { CONTROLS, useClock } from './clock.svelte';
  import OpeningRule from './OpeningRule.svelte';
  import Players from './Players.svelte';

  const { studio }: { studio: Studio } = $props();

  const HINT_MS = 1000;
  /** Yamaguchi allows over a hundred fifth moves, which nobody declares. */
  const MOST_CHOICES = 16;
  /** A player with no limit of its own answers after this long. */
  const MOST_THINKING_MS = 10_000;

  const { position, about, open } = $derived(studio);
  // As text, so that the engine thinks on while the rest of the game changes.
  const opponentText = $derived(JSON.stringify(open.kept.opponent ?? { player: 'medium' }));
  const opponent: Contender = $derived(JSON.parse(opponentText));
  const levels = $derived(about.levels.map(({ name }) => name));
  const numberedLevels = $derived(about.numbered_levels.map(({ name }) => name));
  function nameOf(word: string) {
    const number = numberedLevels.indexOf(word) + 1;
    return number
      ? t('Level {number}', { number })
      : levels.includes(word)
        ? named(word)
        : (opponent.name ?? word);
  }

  const isAtEnd = $derived(position.ply === position.line.length);
  /** The opening, while it is not over and the board shows it. */
  const opening = $derived(
    open.opening?.actor && isSame(open.opening.moves, position.moves) ? open.opening : undefined,
  );
  /** Nobody may move in what an opening rule has settled, or has yet to. */
  const isBarred = $derived(
    !!open.opening && !opening && (!!open.opening.actor || position.ply < open.opening.moves.length),
  );
  const turn = $derived(opening?.actor ?? position.to_move);
  const choiceNames: Record<string, string> = $derived({ stay: t('Stay'), swap: t('Swap'), more: t('More') });

  // Whoever opens a position is the one to move in it: the engine never plays into it unasked.
  const side = $derived(open.colourNow(open.kept.side) ?? turn);
  const isMine = (color: Color) => side === 'both' || side === color;
  const isInPlay = $derived(!position.result && !isBarred);
  // The first move is free, so that the clock waits while the terms are chosen.
  const clock = useClock(
    () => open,
    () => (isInPlay && isMine(turn) && position.ply ? turn : undefined),
  );
  const result = $derived(position.result ?? (clock.fallen && other(clock.fallen)));
  const myTurn = $derived(isInPlay && !result && isMine(turn));
  const enginesTurn = $derived(isInPlay && !result && !isMine(turn));

  function takeSide(side: string) {
    const terms = { side: open.colourNow(side), opponent };
    if (!isSame(terms, { side: open.kept.side, opponent: open.kept.opponent })) open.keep(terms);
  }

  /** Any later moves become a variation. */
  function playOn(...cells: Cell[]) {
    const line = [...open.played, ...cells];
    return open.turnTo(line, line.length, open.kept.file ? 'add' : 'promote');
  }

  /** Puts these steps in place of those that were asked about, unless the opening has moved on meanwhile. */
  const setSteps = (asked: string, steps: string) =>
    studio.change(async ({ game, edits }) => {
      if (open.opening?.steps !== asked) return;
      const { moves: line } = await api.steps({ game, steps });
      const isNew = !startsWith(open.mainLine, line);
      return {
        opening: steps,
        game: { ...game, moves: line.join(''), ply: line.length },
        ...(isNew && { edits: [...edits, { kind: 'promote', line }], given: edits.length + 1, undone: [] }),
      };
    });

  let reply = $state.raw<{ report: Found; ply: number }>();
  const thinking = watchAfresh(async (signal) => {
    if (!enginesTurn || !(isAtEnd || opening)) return;
    const [{ game, ply }, engine, seed] = [position, opponent, Math.floor(Math.random() * 2 ** 32)];
    if (opening) {
      const { steps } = opening;
      const word = await api.opening({ opening: { game, steps }, engine, seed }, signal);
      return void (await setSteps(steps, `${steps} ${word}`));
    }
    const report = await api.search({ game, engine, time_ms: MOST_THINKING_MS, seed }, signal);
    if (signal.aborted || !open.isSettled) return;
    reply = { report, ply: ply + 1 };
    await playOn(report.move);
  });

  const hint = new Task<Found>();
  $effect(() => {
    void position;
    hint.clear();
  });

  function askHint() {
    const request = { game: position.game, engine: { player: '' }, time_ms: HINT_MS };
    if (myTurn && !opening) hint.run((signal) => api.search(request, signal));
  }

  function act(word: string) {
    takeSide(side);
    if (opening) setSteps(opening.steps, `${opening.steps} ${word}`);
  }

  function play(cell: Cell) {
    if (opening) return act(cell);
    // A quick second click is not the engine's move.
    if (open.played.includes(cell) || (side !== 'both' && !open.isSettled)) return;
    takeSide(side);
    clock.addIncrement(turn);
    const { line, ply } = open.place;
    if (cell === line[ply]) studio.goTo(() => ply + (side === 'both' ? 1 : 2));
    else playOn(cell);
  }

  const told = $derived(open.opening?.told ?? []);
  const lastOwnStep = $derived(
    told.findLastIndex(({ by }) => side === 'both' || by === open.colourNow(side)),
  );
  /** What the engine has done in the opening since your last step, until the play goes on. */
  const enginesSteps = $derived(
    position.ply > Number(open.opening?.moves.length) + 1 ? [] : told.slice(lastOwnStep + 1),
  );

  const undoPlies = $derived(isMine(other(position.to_move)) ? 1 : 2);
  const undoesMoves = $derived(position.ply >= undoPlies + (open.opening?.moves.length ?? 0));

  function undo() {
    const steps = open.opening?.steps ?? '';
    if (undoesMoves) studio.goTo((ply) => ply - undoPlies);
    else if (lastOwnStep >= 0) setSteps(steps, steps.split(' ', lastOwnStep + 1).join(' '));
  }

  const verdict = $derived.by(() => {
    if (result === 'draw') return t('It is a draw.');
    if (!position.result && clock.fallen) return t('{side} loses on time.', { side: named(clock.fallen) });
    if (!result || side === 'both' || !open.kept.side) return t('The game is over.');
    return isMine(result) ? t('You win!') : t('wuzi wins.');
  });

  /** After a win the next level up, and after a loss the next down. */
  const offer = $derived.by(() => {
    if (!result || result === 'draw' || side === 'both' || !open.kept.side) return undefined;
    const level = [...about.levels, ...about.numbered_levels].find(({ name }) => name === wordOf(opponent));
    const player = isMine(result) ? level?.above : level?.below;
    const values = { level: nameOf(player ?? '') };
    return (
      player && {
        player,
        text: isMine(result) ? t('Move up to {level}', values) : t('Move down to {level}', values),
      }
    );
  });

  function review() {
    startReview(open, about.strongest);
    studio.goToView('analyse');
  }

  const numbered = $derived(studio.settings.numbers === 'on');
</script>

<svelte:window onkeydown={shortcuts({ u: undo, h: askHint })} />

<div class="beside">
  <div>
    <Board
      {position}
      {numbered}
      badges={hint.value
        ? [{ cell: hint.value.move, text: '!' }]
        : (opening?.offers ?? []).map((cell) => ({ cell, text: '5' }))}
      zone={myTurn ? opening?.cells : undefined}
      onplay={myTurn ? play : undefined}
      onpoint={() => {}}
    />
  </div>

  <div class="stack">
    <section class="card">
      <Players
        {side}
        engine="wuzi · {nameOf(opponent.player)}"
        turn={result ? undefined : turn}
        time={clock.face}
      />
      <Status {position} />
      <div class="faint news" aria-live="polite">
        {#if enginesSteps.length && !isBarred}
          <p data-testid="told">wuzi: {enginesSteps.map(({ sentence }) => sentence).join(' ')}</p>
        {/if}
        {#if result}
          <div class="row spread over">
            <b>{verdict}</b>
            <button class="primary" onclick={review}>{t('Review the game')}</button>
            {#if offer}<button onclick={() => studio.restart({ opponent: { player: offer.player } })}>
                {offer.text}
              </button>{/if}
          </div>
        {:else if isBarred}
          {t('The opening rule decides these moves.')}
          <button
            class="small"
            onclick={() => open.turnTo(open.opening?.moves ?? [], open.opening?.moves.length ?? 0)}
          >
            {t('Go to where it stands')}
          </button>
        {:else if opening}
          <b data-testid="prompt">{opening.prompt}</b>
        {:else if hint.value}
          {const values = $derived({
            move: hint.value.move,
            fate: scoreText(hint.value),
            percent: Math.min(99, Math.max(1, Math.round(100 * (hint.value.win_rates[0] ?? 0)))),
          })}
          {hint.value.win_in === null
            ? t('Hint: {move}, with a win rate of {percent}%.', values)
            : t('Hint: {move}, which {fate}.', values)}
        {:else if thinking.busy || hint.busy}
          {t('wuzi is thinking…')}
        {:else if enginesTurn && !isAtEnd}
          <button class="small" onclick={() => playOn()}>{t('Let wuzi move here')}</button>
        {:else if reply?.ply === position.ply && reply.report.move === position.line[position.ply - 1]}
          {const { move, depth, nodes } = $derived(reply.report)}
          {t('wuzi played {move}: depth {depth}, {positions}.', {
            move,
            depth,
            positions: counted(nodes, 'position'),
          })}
        {:else if myTurn}
          {t('Your move. Five in a row wins.')}
        {/if}
      </div>
      {#if opening?.choices.length && myTurn}
        <div class="row">
          {#each opening.choices.slice(0, MOST_CHOICES) as word (word)}
            <button onclick={() => act(word)}>{choiceNames[word] ?? word}</button>
          {/each}
        </div>
      {/if}
      <Problem text={thinking.error || hint.error} />
      <div class="actions">
        <button onclick={undo} disabled={!undoesMoves && lastOwnStep < 0} aria-keyshortcuts="u">
          {t('Undo|move')}
        </button>
        <button onclick={askHint} disabled={!myTurn || !!opening} aria-keyshortcuts="h">{t('Hint')}</button>
        <button class={{ primary: !result }} onclick={() => studio.restart()}>
          {t('New game')}
        </button>
      </div>
    </section>

    {#if position.fouls.length}
      <section class="card">
        <h3>{t('Forbidden to Black')}</h3>
        <ul>
          {#each position.fouls as { cell, reason } (cell)}<li><b>{cell}</b>: {reason}</li>{/each}
        </ul>
      </section>
    {/if}

    <section class="card">
      <div class="terms">
        <h3>{t('Level')}</h3>
        <Choice
          label={t('Level')}
          options={[...new Set([...levels, ...about.own_searchers, wordOf(opponent)])].filter(
            (it) => !numberedLevels.includes(it),
          )}
          value={wordOf(opponent)}
          name={(word) => (word === wordOf(opponent) || levels.includes(word) ? nameOf(word) : word)}
          onchange={(player) => player === wordOf(opponent) || open.keep({ opponent: { player } })}
        />
        <h3>{t('Ladder')}</h3>
        <div class="row pair">
          <Select
            label={t('Ladder')}
            options={['', ...numberedLevels]}
            value={numberedLevels.find((it) => it === wordOf(opponent)) ?? ''}
            name={(word) => (word ? nameOf(word) : t('1 to 20'))}
            onchange={(player) => player && open.keep({ opponent: { player } })}
          />
          <Select
            label={t('Clock')}
            options={CONTROLS}
            value={open.kept.clock?.control ?? ''}
            name={(control) =>
              control.replace(/(.+)\+(.+)/, (_, minutes, seconds) =>
                t('{minutes} min + {seconds} s', { minutes, seconds }),
              ) || t('No clock')}
            onchange={clock.set}
          />
        </div>
        <h3>{t('You play')}</h3>
        <Choice
          label={t('You play')}
          options={SIDES}
          value={side}
          name={(side) => (side === 'both' ? t('Both sides') : named(side))}
          onchange={takeSide}
        />
        <h3>{t('Opening rule')}</h3>
        <OpeningRule {studio} />
      </div>
    </section>

    <section class="card" style:--moves-height="7.2rem">
      <Stepper noun="move" at={position.ply} last={position.line.length} go={studio.goTo} />
      <MoveList {studio} />
      <div class="row spread">
        <label class="faint">
          <input
            type="checkbox"
            checked={numbered}
            onchange={() => studio.set({ numbers: numbered ? undefined : 'on' })}
          />
          {t('Number the stones')}
        </label>
        <Saving {studio} />
      </div>
    </section>
  </div>
</div>

<style>
  .card {
    gap: 0.55rem;
    padding-block: 0.8rem;
  }
  .news {
    min-height: 1.8rem;
  }
  .news b {
    color: var(--ink);
  }
  .over {
    font-size: 1rem;
  }
  .over b {
    font-size: 1.4rem;
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr 1.4fr;
    gap: 0.4rem;
  }
  .terms :global(button) {
    flex-basis: 25%;
  }
  .pair :global(select) {
    flex: 1;
  }
  .terms {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.55rem 0.8rem;
    align-items: center;
  }
</style>
