<!-- @component One puzzle on the board. A wrong move is refuted there, and the position stays for another try. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { Task, watch } from '../../lib/task.svelte';
  import type { Cell, Feedback, Puzzle } from '../../lib/types';
  import { named } from '../../lib/words';
  import { addTry } from '../../lib/workspace/tries';
  import Board from '../../parts/board/Board.svelte';
  import Disc from '../../parts/Disc.svelte';
  import Problem from '../../parts/Problem.svelte';
  import { themeName } from './themes';

  interface Props {
    studio: Studio;
    puzzle: Puzzle;
    task: string;
    onnext: () => void;
    cards: Snippet;
  }
  const { studio, puzzle, task, onnext, cards }: Props = $props();

  let played = $state.raw<Cell[]>([]);
  let isNoted = $state(false);
  const game = $derived({ ...puzzle.game, moves: puzzle.game.moves + played.join('') });
  const shown = watch((signal) => api.position(game, signal));
  const start = watch((signal) => api.position(puzzle.game, signal));

  const feedback = new Task<Feedback>();
  const result = $derived(feedback.value?.result);
  const fails = (it?: Feedback['result']) => it === 'wrong' || it === 'shown';
  const isOver = $derived(result === 'solved' || result === 'shown');

  const attempt = (move: Cell | null) =>
    feedback.run(async (signal) => {
      const from = move || puzzle.theme !== 'only-defence' ? played : [];
      const asked = { ...puzzle.game, moves: puzzle.game.moves + from.join('') };
      const answer = await api.guess({ game: asked, theme: puzzle.theme, move }, signal);
      const { result, line } = answer;
      played = result === 'right' || result === 'solved' ? [...from, ...line] : from;
      if (!isNoted && (fails(result) || result === 'solved')) {
        isNoted = true;
        void addTry({ puzzle, solved: result === 'solved' });
      }
      return answer;
    });

  const analyse = () => studio.openGame(game).then(() => studio.goToView('analyse'));
</script>

<div class="beside">
  <div>
    {#if shown.value}
      <Board
        position={shown.value}
        line={fails(result) ? feedback.value?.line : []}
        onplay={isOver || feedback.busy || shown.busy ? undefined : attempt}
        onpoint={() => {}}
      />
    {/if}
  </div>
  <div class="stack">
    <section
      class="card"
      aria-label={t('Puzzle')}
      aria-busy={feedback.busy || shown.busy}
      data-puzzle={puzzle.id}
    >
      <h2>
        {#if start.value}<Disc color={start.value.to_move} />{/if}
        {task}
      </h2>
      <p class="faint">
        {[
          named(puzzle.rule),
          t('difficulty {difficulty}', puzzle),
          isOver && themeName(puzzle.theme),
          puzzle.source,
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <p class="verdict {result}" role="status">
        {feedback.busy ? t('wuzi is thinking…') : feedback.value?.sentence}
        {#if result === 'wrong' && !feedback.busy}{t('Try another move.')}{/if}
      </p>
      <Problem text={feedback.error || shown.error} />
      <div class="row buttons">
        {#if isOver}
          <button onclick={analyse}>{t('Analyse')}</button>
        {:else}
          <button onclick={() => attempt(null)}>{t('Show the solution')}</button>
        {/if}
        <button class="primary" disabled={!isNoted} onclick={onnext}>{t('Next puzzle')}</button>
      </div>
    </section>
    {@render cards()}
  </div>
</div>

<style>
  .verdict {
    min-height: 3rem;
  }
  .solved,
  .right {
    color: var(--accent);
    font-weight: 600;
  }
  .wrong {
    color: var(--warn);
  }
</style>
