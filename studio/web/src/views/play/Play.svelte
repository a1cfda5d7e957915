<script lang="ts">
  import { api } from '../../lib/api';
  import type { Cell, Color, Report, Shown } from '../../lib/types';
  import { other } from '../../lib/cells';
  import { shortcuts } from '../../lib/keys';
  import type { Studio } from '../../lib/studio.svelte';
  import { Task, watchAfresh } from '../../lib/task.svelte';
  import { capital, counted, scoreText } from '../../lib/words';
  import Board from '../../parts/board/Board.svelte';
  import Choice from '../../parts/Choice.svelte';
  import Disc from '../../parts/Disc.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Status from '../../parts/Status.svelte';

  const { studio }: { studio: Studio } = $props();

  const HINT_MS = 1000;
  /** A player with no limit of its own answers after this long. */
  const MOST_THINKING_MS = 10_000;

  const { position, about } = $derived(studio);
  const player = $derived(studio.settings.player ?? 'medium');
  const levels = $derived([...new Set([...about.levels.map(({ name }) => name), player])]);

  // Whoever opens a position is the one to move in it: the engine never plays into it unasked.
  const side = $derived(studio.settings.side ?? position.to_move);
  const isMine = (color: Color) => side === 'both' || side === color;
  const myTurn = $derived(!position.result && isMine(position.to_move));
  const enginesTurn = $derived(!position.result && !isMine(position.to_move));

  /** Plays a move unless the position has changed while it was being chosen. */
  function playIn(asked: Shown, cell: Cell) {
    return studio.change((now) =>
      now === asked ? { moves: [...now.line.slice(0, now.ply), cell].join(''), ply: undefined } : undefined,
    );
  }

  let reply = $state.raw<{ report: Report; ply: number }>();
  const thinking = watchAfresh(async (signal) => {
    if (!enginesTurn) return;
    const asked = position;
    const seed = Math.floor(Math.random() * 2 ** 32);
    const report = await api.search({ game: asked.game, player, time_ms: MOST_THINKING_MS, seed }, signal);
    reply = { report, ply: asked.ply + 1 };
    await playIn(asked, report.move);
  });

  const hint = new Task<Report>();
  let refusedFoul = $state('');
  $effect(() => {
    void position;
    hint.clear();
    refusedFoul = '';
  });

  function askHint() {
    if (myTurn)
      hint.run((signal) => api.search({ game: position.game, player: '', time_ms: HINT_MS }, signal));
  }

  function play(cell: Cell) {
    studio.set({ side });
    const foul = position.to_move === 'black' && position.fouls.find((foul) => foul.cell === cell);
    // Black can be forced to foul, so a second try goes through.
    if (foul && refusedFoul !== cell) refusedFoul = cell;
    else if (side === 'both') studio.play(cell);
    else playIn(position, cell);
  }

  const undoPlies = $derived(isMine(other(position.to_move)) ? 1 : 2);
  const canUndo = $derived(position.ply >= undoPlies);
  function undo() {
    if (!canUndo) return;
    thinking.stop();
    const kept = position.line.slice(0, position.ply - undoPlies).join('');
    studio.change(() => ({ moves: kept, ply: undefined }));
  }

  const numbered = $derived(studio.settings.numbers === 'on');
</script>

<svelte:window onkeydown={shortcuts({ u: undo, h: askHint })} />

<div class="beside">
  <Board
    {position}
    {numbered}
    badges={hint.value ? [{ cell: hint.value.move, text: '!' }] : []}
    onplay={myTurn ? play : undefined}
    onpoint={() => {}}
  />

  <div class="stack">
    <section class="card">
      <Status {position} />
      <p class="faint news" aria-live="polite">
        {#if hint.value}
          Hint: <b>{hint.value.move}</b>{hint.value.win_in === null
            ? ''
            : `, which ${scoreText(hint.value)}`}.
        {:else if thinking.busy || hint.busy}
          wuzi is thinking…
        {:else if reply?.ply === position.ply && reply.report.move === position.line[position.ply - 1]}
          wuzi played <b>{reply.report.move}</b>: depth {reply.report.depth},
          {counted(reply.report.nodes, 'position')}.
        {:else if myTurn}
          Your move. Five in a row wins.
        {/if}
      </p>
      <Problem text={thinking.error || hint.error} />
      <Problem
        text={refusedFoul && `${refusedFoul} is a foul, and would lose. Choose it again to play it anyway.`}
      />
      <div class="actions">
        <button onclick={undo} disabled={!canUndo} aria-keyshortcuts="u">Undo</button>
        <button onclick={askHint} disabled={!myTurn} aria-keyshortcuts="h">Hint</button>
        <button class="primary" onclick={() => studio.restart()}>New game</button>
      </div>
    </section>

    {#if position.fouls.length}
      <section class="card">
        <h3>Forbidden to Black</h3>
        <ul>
          {#each position.fouls as { cell, reason } (cell)}<li><b>{cell}</b>: {reason}</li>{/each}
        </ul>
      </section>
    {/if}

    <section class="card">
      <h3>Level</h3>
      <Choice label="Level" options={levels} value={player} onchange={(player) => studio.set({ player })} />
      <code class="faint">{about.levels.find(({ name }) => name === player)?.player ?? player}</code>
      <h3>You play</h3>
      <Choice
        label="You play"
        options={['black', 'white', 'both']}
        value={side}
        name={(side) => (side === 'both' ? 'Both sides' : capital(side))}
        onchange={(side) => studio.set({ side })}
      />
    </section>

    <section class="card">
      <div class="row spread">
        <h3>Moves</h3>
        <label class="faint">
          <input
            type="checkbox"
            checked={numbered}
            onchange={() => studio.set({ numbers: numbered ? undefined : 'on' })}
          />
          Number the stones
        </label>
      </div>
      <ol aria-label="Moves">
        {#each position.stones
          .filter((it) => it.number)
          .sort((a, b) => Number(a.number) - Number(b.number)) as stone (stone.cell)}
          <li><span class="faint">{stone.number}</span> <Disc color={stone.color} /> {stone.cell}</li>
        {:else}
          <li class="faint">None yet.</li>
        {/each}
      </ol>
    </section>
  </div>
</div>

<style>
  .news {
    min-height: 1.45em;
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr 1.4fr;
    gap: 0.4rem;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.15rem 0;
    max-height: 14rem;
    overflow-y: auto;
    white-space: nowrap;
  }
  li span {
    display: inline-block;
    min-width: 1.2em;
    text-align: right;
  }
</style>
