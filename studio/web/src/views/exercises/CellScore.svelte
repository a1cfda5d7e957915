<!-- @component Work out one move's score under each classic, from its weights. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import { watch } from '../../lib/task.svelte';
  import type { About, Term } from '../../lib/types';
  import { grouped } from '../../lib/words';
  import Board from '../../parts/board/Board.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Terms from '../compare/Terms.svelte';
  import { knobsOf } from '../tinker/knobs';
  import { randomCell } from './random';

  const { about, seed }: { about: About; seed: number } = $props();

  const { game, cell } = $derived(randomCell(seed));
  const rules = $derived<Record<string, string>>({
    lines: t(
      'What the move adds to Black’s total of live win lines, plus what it takes from White’s. Lines of two to four stones count in pairs.',
    ),
    rays: t('The shapes that Black makes on the four lines, plus 80% of those that White would make.'),
    points: t(
      'The shapes that Black makes on the four lines, plus those that White would make. A five or an open four is a side’s whole worth.',
    ),
  });

  const asked = watch(async (signal) => {
    const question = { game, evaluators: about.classics.map((player) => ({ player })) };
    const [position, moves, before, files] = await Promise.all([
      api.position(game, signal),
      api.explain({ ...question, cell }, signal),
      api.explain(question, signal),
      api.weights(question, signal),
    ]);
    const weightsOf = (file?: string | null) =>
      knobsOf(file ?? '').filter(({ name }) => !['scale', 'far_group'].includes(name));
    return {
      position,
      tasks: moves.map((answer, index) => ({
        answer,
        before: before[index],
        weights: weightsOf(files[index]),
      })),
    };
  });

  const typed = $state<Record<string, number | null>>({});
  const given = $state<Record<string, number | null>>({});
  let lit = $state.raw<Term>();
</script>

<Problem text={asked.error} />
{#if asked.value}
  <div class="beside" style:--side="38rem" style:--around="14rem">
    <div class="stack board">
      <Board position={asked.value.position} held={cell} {lit} />
      <p>{t('Black is to move. What does each evaluator score {cell}?', { cell })}</p>
    </div>
    <div class="stack">
      {#each asked.value.tasks as { answer, before, weights } (answer.evaluator)}
        {const name = $derived(answer.evaluator)}
        <form
          class="card"
          aria-label={name}
          onsubmit={(event) => (event.preventDefault(), (given[name] = typed[name] ?? null))}
        >
          <div class="row spread">
            <h2>{name}</h2>
            <div class="row">
              <input type="number" required aria-label={t('Score')} bind:value={typed[name]} />
              <button class="primary">{t('Check')}</button>
            </div>
          </div>
          <p>{rules[name]}</p>
          <p class="faint">
            {weights.map((it) => `${t(it.name.replaceAll('_', ' '))} ${grouped(it.value)}`).join(' · ')}
          </p>
          {#if name === 'lines' && before}
            <details>
              <summary>{t('The lines before the move')}</summary>
              <Terms
                title={t('Whole position')}
                explanation={before}
                legend={about.legend}
                onpoint={(term) => (lit = term)}
              />
            </details>
          {/if}
          <div role="status">
            {#if given[name] === answer.score}
              <b>{t('Right.')}</b>
            {:else if given[name] != null}
              <Terms
                title={t('Not {given}. It adds up like this:', { given: grouped(given[name]) })}
                explanation={answer}
                legend={about.legend}
                onpoint={(term) => (lit = term)}
              />
            {/if}
          </div>
        </form>
      {/each}
    </div>
  </div>
{/if}

<style>
  input {
    width: 7rem;
  }
  [role='status']:empty {
    margin-top: -0.7rem;
  }
  @media (min-width: 761px) {
    .board {
      position: sticky;
      top: 1rem;
    }
  }
</style>
