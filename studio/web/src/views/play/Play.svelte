<script lang="ts">
  import { api } from '../../lib/api';
  import { other } from '../../lib/cells';
  import { edited } from '../../lib/edited';
  import { shortcuts } from '../../lib/keys';
  import { t } from '../../lib/language';
  import { SIDES } from '../../lib/link';
  import type { Studio } from '../../lib/studio.svelte';
  import { Task, watchAfresh } from '../../lib/task.svelte';
  import type { Cell, Color, Report, Shown } from '../../lib/types';
  import { counted, named, scoreText } from '../../lib/words';
  import Board from '../../parts/board/Board.svelte';
  import Choice from '../../parts/Choice.svelte';
  import MoveList from '../../parts/MoveList.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Status from '../../parts/Status.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import OpeningRule from './OpeningRule.svelte';

  const { studio }: { studio: Studio } = $props();

  const HINT_MS = 1000;
  /** Yamaguchi allows over a hundred fifth moves, which nobody declares. */
  const MOST_CHOICES = 16;
  /** A player with no limit of its own answers after this long. */
  const MOST_THINKING_MS = 10_000;

  const { position, about } = $derived(studio);
  const player = $derived(studio.settings.player ?? 'medium');
  const weights = $derived(studio.settings.edited ? edited.get(studio.settings.edited) : undefined);
  const levels = $derived(about.levels.map(({ name }) => name));

  const isAtEnd = $derived(position.ply === position.line.length);
  /** The opening, while it is not over and the board shows it. */
  const opening = $derived.by(() => {
    const { opening } = studio.document.contents;
    return opening?.actor && isAtEnd && opening.moves.join() === position.line.join() ? opening : undefined;
  });
  const turn = $derived(opening?.actor ?? position.to_move);
  const choiceNames: Record<string, string> = $derived({ stay: t('Stay'), swap: t('Swap'), more: t('More') });

  // Whoever opens a position is the one to move in it: the engine never plays into it unasked.
  const side = $derived(studio.document.side ?? turn);
  const isMine = (color: Color) => side === 'both' || side === color;
  const myTurn = $derived(!position.result && isMine(turn));
  const enginesTurn = $derived(!position.result && !isMine(turn));

  /** Plays a move unless the position has changed while it was being chosen. Any later moves become a variation. */
  const playIn = (asked: Shown, ...cells: Cell[]) =>
    studio.turnTo(
      (now) =>
        now === asked ? [[...now.line.slice(0, now.ply), ...cells], now.ply + cells.length] : undefined,
      studio.document.source ? 'add' : 'promote',
    );

  let reply = $state.raw<{ report: Report; ply: number }>();
  const thinking = watchAfresh(async (signal) => {
    if (!enginesTurn || !isAtEnd) return;
    const asked = position;
    const seed = Math.floor(Math.random() * 2 ** 32);
    if (opening) {
      const before = opening;
      const after = await api.opening(
        { game: asked.game, steps: before.steps, engine: { player, weights }, seed },
        signal,
      );
      return void (await studio.stepOpening(before, async () => after));
    }
    const report = await api.search(
      { game: asked.game, player, weights, time_ms: MOST_THINKING_MS, seed },
      signal,
    );
    reply = { report, ply: asked.ply + 1 };
    await playIn(asked, report.move);
  });

  const hint = new Task<Report>();
  $effect(() => {
    void position;
    hint.clear();
  });

  function askHint() {
    if (myTurn && !opening)
      hint.run((signal) => api.search({ game: position.game, player: '', time_ms: HINT_MS }, signal));
  }

  function act(word: string) {
    const [before, game] = [opening, position.game];
    studio.takeSide(side);
    if (before) studio.stepOpening(before, () => api.opening({ game, steps: `${before.steps} ${word}` }));
  }

  function play(cell: Cell) {
    if (opening) return act(cell);
    studio.takeSide(side);
    const { line, ply } = position;
    if (cell === line[ply]) studio.goTo(() => ply + (side === 'both' ? 1 : 2));
    else playIn(position, cell);
  }

  const undoPlies = $derived(isMine(other(position.to_move)) ? 1 : 2);
  const canUndo = $derived(position.ply >= undoPlies + (studio.document.contents.opening?.moves.length ?? 0));
  const undo = () => canUndo && studio.goTo((ply) => ply - undoPlies);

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
      onplay={myTurn ? play : undefined}
      onpoint={() => {}}
    />
  </div>

  <div class="stack">
    <section class="card">
      <Status {position} />
      <p class="faint news" aria-live="polite">
        {#if opening}
          <b data-testid="prompt">{opening.prompt}</b>
          <br /><code>{opening.steps}</code>
        {:else if hint.value}
          {const values = $derived({ move: hint.value.move, fate: scoreText(hint.value) })}
          {hint.value.win_in === null ? t('Hint: {move}.', values) : t('Hint: {move}, which {fate}.', values)}
        {:else if thinking.busy || hint.busy}
          {t('wuzi is thinking…')}
        {:else if enginesTurn && !isAtEnd}
          <button class="small" onclick={() => playIn(position)}>{t('Let wuzi move here')}</button>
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
      </p>
      {#if opening && myTurn}
        <div class="row choices">
          {#each opening.choices.slice(0, MOST_CHOICES) as word (word)}
            <button onclick={() => act(word)}>{choiceNames[word] ?? word}</button>
          {/each}
        </div>
      {/if}
      <Problem text={thinking.error || hint.error} />
      <div class="actions">
        <button onclick={undo} disabled={!canUndo} aria-keyshortcuts="u">{t('Undo|move')}</button>
        <button onclick={askHint} disabled={!myTurn || !!opening} aria-keyshortcuts="h">{t('Hint')}</button>
        <button class="primary" onclick={() => studio.restart()}>{t('New game')}</button>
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
      <h3>{t('Level')}</h3>
      <Choice
        label={t('Level')}
        options={[...new Set([...levels, ...about.own_searchers, player])]}
        value={player}
        name={(word) => (levels.includes(word) ? named(word) : weights === undefined ? word : t('Your edit'))}
        onchange={(word) => word === player || studio.set({ player: word, edited: undefined })}
      />
      <code class="faint">{about.levels.find(({ name }) => name === player)?.player ?? player}</code>
      <h3>{t('You play')}</h3>
      <Choice
        label={t('You play')}
        options={SIDES}
        value={side}
        name={(side) => (side === 'both' ? t('Both sides') : named(side))}
        onchange={(side) => studio.takeSide(side)}
      />
      <OpeningRule {studio} />
    </section>

    <section class="card" style:--moves-height="10rem">
      <div class="row spread">
        <h3>{t('Moves')}</h3>
        <label class="faint">
          <input
            type="checkbox"
            checked={numbered}
            onchange={() => studio.set({ numbers: numbered ? undefined : 'on' })}
          />
          {t('Number the stones')}
        </label>
      </div>
      <Stepper
        noun="move"
        at={position.ply}
        last={position.line.length}
        go={(target) => studio.goTo(target)}
      />
      <MoveList {studio} />
    </section>
  </div>
</div>

<style>
  .news {
    min-height: 2rem;
  }
  .choices {
    flex-wrap: wrap;
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr 1.4fr;
    gap: 0.4rem;
  }
</style>
