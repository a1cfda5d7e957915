<!-- @component Find a better move than an evaluator's, in one of its blind spots. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import { NEW_GAME } from '../../lib/link';
  import { watch, watchAfresh } from '../../lib/task.svelte';
  import type { About, Cell } from '../../lib/types';
  import { signed } from '../../lib/words';
  import Board from '../../parts/board/Board.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Status from '../../parts/Status.svelte';

  const { about, seed }: { about: About; seed: number } = $props();

  const player = $derived(about.classics[seed % about.classics.length] ?? '');
  const evaluators = $derived([{ player }]);

  const asked = watch(async (signal) => {
    const [find] = (await api.disagree({ game: NEW_GAME, evaluators, count: 1, seed }, signal)).positions;
    if (!find) throw new Error(t('This number has no exercise. Take another.'));
    const position = await api.position({ ...NEW_GAME, moves: find.position });
    return { position, choice: find.moves[player] ?? '', term: find.misled_by[player] };
  });

  let guess = $state<Cell>();
  const judged = watchAfresh((signal) =>
    guess && asked.value
      ? api.judge({ game: asked.value.position.game, evaluators, guess }, signal)
      : undefined,
  );
  const isWrong = $derived(judged.value?.rulings.find(({ move }) => move === guess)?.wrong);
</script>

<Problem text={asked.error || judged.error} />
{#if asked.value}
  {const { position, choice, term } = $derived(asked.value)}
  <div class="beside" style:--around="10rem">
    <div>
      <Board
        {position}
        held={guess}
        badges={[{ cell: choice, text: '?', muted: true }]}
        onplay={(cell) => (guess = cell)}
      />
    </div>
    <section class="card">
      <Status {position} />
      <p>{t('{player} plays {choice}, which is a mistake. Find a better move.', { player, choice })}</p>
      <div role="status" class="stack">
        {#if judged.value}
          <b>{isWrong ? t('No.') : t('Right.')}</b>
          {#each judged.value.sentences as sentence (sentence)}<p>{sentence}</p>{/each}
          {#if term}<p class="faint">
              {t('What drew it: {name}, {value}.', { name: term.name, value: signed(term.value) })}
            </p>{/if}
          <a href="#view=analyse&moves={position.game.moves}{guess}&think=on">{t('See how it goes on')}</a>
        {:else if guess}
          <p class="faint">{t('Searching…')}</p>
        {/if}
      </div>
    </section>
  </div>
{:else if asked.busy}
  <p class="faint">{t('Searching…')}</p>
{/if}
