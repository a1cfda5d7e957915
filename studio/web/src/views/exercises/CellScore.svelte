<!-- @component Work out one move's score under each classic, from its weights. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import { t } from '../../lib/language';
  import { watch } from '../../lib/task.svelte';
  import type { About, CellScore, Term } from '../../lib/types';
  import { grouped } from '../../lib/words';
  import Board from '../../parts/board/Board.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Terms from '../compare/Terms.svelte';
  import { knobsOf } from '../tinker/knobs';
  import Marks from './Marks.svelte';
  import type { Part } from './part.svelte';

  const { about, problem, parts }: { about: About; problem: CellScore; parts: Part[] } = $props();

  const { game, cell } = $derived(problem);
  const rules = $derived<Record<string, string>>({
    lines: t(
      'What the move adds to Black’s total of live win lines, plus what it takes from White’s. Lines of two to four stones count in pairs.',
    ),
    rays: t(
      'The shapes that Black makes on the four lines, plus 80% of those that White would make. A ray does not see a stone beyond two empty cells, so leave those out.',
    ),
    points: t(
      'The shapes that Black makes on the four lines, plus those that White would make. A five or an open four is a side’s whole worth.',
    ),
  });

  const asked = watch(async (signal) => {
    const question = { game, evaluators: about.classics.map((player) => ({ player })) };
    const [position, before, files] = await Promise.all([
      api.position(game, signal),
      api.explain(question, signal),
      api.weights(question, signal),
    ]);
    const weightsOf = (file?: string | null) =>
      knobsOf(file ?? '').filter(({ name }) => !['scale', 'far_group'].includes(name));
    return { position, before, weights: files.map(weightsOf) };
  });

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
      {#each parts as part, index (part.name)}
        {const { name, marked, draft } = $derived(part)}
        {const [before, weights = []] = $derived([
          asked.value.before[index],
          asked.value.weights[index],
        ] as const)}
        <form class="card" aria-label={name} onsubmit={part.submit}>
          <div class="row spread">
            <h2>{name}</h2>
            <div class="row">
              <input
                type="number"
                aria-label={t('Score')}
                value={draft.score ?? ''}
                oninput={(event) => part.write('score', event.currentTarget.value)}
              />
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
          <Marks {part}>
            {#if marked?.explanation}
              <Terms
                title={t('Not {given}. It adds up like this:', { given: draft.score })}
                explanation={marked.explanation}
                legend={about.legend}
                onpoint={(term) => (lit = term)}
              />
            {/if}
          </Marks>
        </form>
      {/each}
    </div>
  </div>
{/if}

<style>
  input {
    width: 7rem;
  }
  @media (min-width: 761px) {
    .board {
      position: sticky;
      top: 1rem;
    }
  }
</style>
