<script lang="ts">
  import { api } from '../../lib/api';
  import { other } from '../../lib/cells';
  import { t } from '../../lib/language';
  import { readPlayer, writePlayer } from '../../lib/player';
  import type { Studio } from '../../lib/studio.svelte';
  import { watchAfresh } from '../../lib/task.svelte';
  import { named } from '../../lib/words';
  import { notes } from '../../lib/workspace/notes';
  import Board from '../../parts/board/Board.svelte';
  import Choice from '../../parts/Choice.svelte';
  import Moves from '../../parts/Moves.svelte';
  import Problem from '../../parts/Problem.svelte';
  import { isMcts, treeAfter, visitsAsHeat } from './growth';
  import Searcher from './Searcher.svelte';
  import Simulations from './Simulations.svelte';
  import { Story } from './story';
  import Walk from './Walk.svelte';

  const { studio }: { studio: Studio } = $props();

  const { position, about } = $derived(studio);
  const { tree, root, scores, player = 'points:alphabeta,depth=3,width=3' } = $derived(studio.settings);
  const typed = $derived(tree !== undefined);
  const view = $derived(scores === 'negamax' ? 'negamax' : 'minimax');

  const FIRST_TREE = '((((3 17)(2 12))((15)(25 0)))(((2 5)(3))((2 14))))';

  /** The last tree that was typed waits while the position is searched. */
  function choose(kind: string) {
    if (typed) notes.set('tree', JSON.stringify({ tree, root }));
    const setAside = JSON.parse(notes.get('tree') ?? '{}');
    ask(kind === 'position' ? { tree: undefined, root: undefined } : { tree: FIRST_TREE, ...setAside });
  }

  const told = watchAfresh(async (signal) => {
    // A typed tree has no use for the form's other settings.
    const { searcher = 'alphabeta', options } = readPlayer(player);
    const kept = { nodes: options.nodes, c: options.c };
    const spec = typed ? writePlayer({ evaluator: '', searcher, options: kept }) : player;
    return api.trace(
      { game: position.game, player: spec, tree, root: root === 'min' ? 'min' : 'max', view },
      signal,
    );
  });
  const story = $derived(told.value && !isMcts(told.value) ? new Story(told.value, about.scores) : undefined);
  const growth = $derived(told.value && isMcts(told.value) ? told.value : undefined);
  const simulated = $derived(
    Math.max(
      0,
      Math.min(growth?.simulations.length ?? 0, Math.trunc(Number(studio.settings.step ?? 1)) || 0),
    ),
  );
  const isLast = $derived(simulated === growth?.simulations.length);
  const at = $derived(story?.inRange(Number(studio.settings.step)) ?? 0);
  const step = $derived(story?.steps[at]);

  const ask = (settings: Record<string, string | undefined>) => studio.set({ ...settings, step: undefined });

  const line = $derived(
    story && step ? (step === story.steps.at(-1) ? story.trace.pv : story.movesTo(step.node)) : [],
  );
  const way = $derived(growth?.simulations[simulated - 1]?.path.map(({ move }) => move));
  const heat = $derived(
    growth && visitsAsHeat(isLast ? growth.tree : treeAfter(growth, simulated), about.ramp),
  );
  const skipped = $derived(step?.isCutoff ? step.node.children.filter(({ visited }) => !visited) : []);
</script>

<div class={['search', { typed }]}>
  <div class="row settings">
    <Choice
      label={t('What to search')}
      options={['position', 'typed tree']}
      value={typed ? 'typed tree' : 'position'}
      onchange={choose}
    />
    {#if typed}
      <input
        type="text"
        aria-label={t('Tree')}
        spellcheck="false"
        value={tree}
        oninput={({ currentTarget: { value: tree } }) => (
          notes.set('tree', JSON.stringify({ tree, root })),
          ask({ tree })
        )}
      />
      <Choice
        label={t('Root')}
        options={['max', 'min']}
        value={root ?? 'max'}
        name={(side) => t('{side} first', { side: side.toUpperCase() })}
        onchange={(root) => ask({ root })}
      />
    {/if}
    <Searcher {about} player={readPlayer(player)} {typed} onchange={(player) => ask({ player })} />
    {#if !growth}
      <Choice
        label={t('Whose numbers')}
        options={['minimax', 'negamax']}
        value={view}
        name={(view) => (view === 'minimax' ? t('Min and max') : t('Negamax'))}
        onchange={(view) => studio.set({ scores: view === 'minimax' ? undefined : view })}
      />
    {/if}
  </div>

  {#if !typed}
    <div class="stack board">
      <Board
        {position}
        {heat}
        line={isLast ? [] : (way ?? line)}
        badges={skipped.flatMap(({ move }) => (move ? [{ cell: move, text: '×', muted: true }] : []))}
        onplay={(cell) => studio.play([cell]).then(() => ask({}))}
      />
      <Moves {studio} slider={false} onchange={() => ask({})} />
      <p class="faint">
        {#if growth}
          {t('The heat map shows the visits of each move.')}
        {:else if view === 'minimax'}
          {t('{max} is MAX, and {min} is MIN.', {
            max: named(position.to_move),
            min: named(other(position.to_move)),
          })}
        {/if}
        {t('The ringed stones are the line that the search is in.')}
      </p>
    </div>
  {/if}

  <section class="card">
    <Problem text={told.error} />
    {#if story}
      <Walk {story} {at} {typed} onstep={(at) => studio.set({ step: String(at) })} />
    {:else if growth}
      <Simulations
        trace={growth}
        at={simulated}
        side={typed ? (root ?? 'max').toUpperCase() : named(position.to_move)}
        onstep={(at) => studio.set({ step: String(at) })}
      />
    {:else if told.busy}
      <p class="faint">{t('Searching…')}</p>
    {/if}
  </section>
</div>

<style>
  .search {
    display: grid;
    grid-template-columns: min(33%, 100vh - 15rem) minmax(0, 1fr);
    gap: 1rem 1.2rem;
    align-items: start;
  }
  .settings,
  .typed section {
    grid-column: 1 / -1;
  }
  .settings {
    gap: 0.5rem 1rem;
  }
  input {
    flex: 1 1 20rem;
    font-family: var(--mono);
  }
  section {
    min-height: 24rem;
  }
  @media (max-width: 860px) {
    .search {
      grid-template-columns: minmax(0, 1fr);
    }
    .board {
      order: 1;
    }
  }
</style>
