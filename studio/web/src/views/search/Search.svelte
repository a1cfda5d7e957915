<script lang="ts">
  import { api } from '../../lib/api';
  import type { TraceNode } from '../../lib/types';
  import { other } from '../../lib/cells';
  import { shortcuts } from '../../lib/keys';
  import { readPlayer } from '../../lib/player';
  import type { Studio } from '../../lib/studio.svelte';
  import { watchAfresh } from '../../lib/task.svelte';
  import { capital, counted } from '../../lib/words';
  import Board from '../../parts/board/Board.svelte';
  import Choice from '../../parts/Choice.svelte';
  import IconButton from '../../parts/IconButton.svelte';
  import Moves from '../../parts/Moves.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import Searcher from './Searcher.svelte';
  import { Story } from './story';
  import Tree from './Tree.svelte';

  const { studio }: { studio: Studio } = $props();

  const TEXTBOOK_TREE = '((((3 17)(2 12))((15)(25 0)))(((2 5)(3))((2 14))))';
  const STEP_MS = 1100;

  const { position, about } = $derived(studio);
  const { tree, root, player = 'points:alphabeta,depth=3,width=3' } = $derived(studio.settings);
  const typed = $derived(tree !== undefined);

  const told = watchAfresh(async (signal) => {
    const trace = await api.trace(
      { game: position.game, player, tree, root: root === 'min' ? 'min' : 'max' },
      signal,
    );
    return new Story(trace, about.scores);
  });
  const story = $derived(told.value);
  const steps = $derived(story?.steps ?? []);
  const last = $derived(Math.max(0, steps.length - 1));
  const inRange = (step: number) => Math.max(0, Math.min(last, Math.trunc(step) || 0));
  const at = $derived(inRange(Number(studio.settings.step)));
  const step = $derived(steps[at]);

  const go = (target: (at: number) => number) => studio.set({ step: String(inRange(target(at))) });
  const ask = (settings: Record<string, string | undefined>) => studio.set({ ...settings, step: undefined });

  const nextCutoff = $derived(steps.findIndex(({ isCutoff }, index) => isCutoff && index > at));
  const toCutoff = () => nextCutoff >= 0 && go(() => nextCutoff);

  function toNode(node: TraceNode) {
    const index = steps.findLastIndex((step) =>
      node.visited ? step.node === node : step.isCutoff && step.node.children.includes(node),
    );
    if (index >= 0) go(() => index);
  }

  let running = $state(false);
  $effect(() => {
    if (at === last) running = false;
    if (!running) return;
    const timer = setTimeout(() => go((at) => at + 1), step?.isCutoff ? 4 * STEP_MS : STEP_MS);
    return () => clearTimeout(timer);
  });
  function run() {
    if (at === last) go(() => 0);
    running = !running;
  }

  const line = $derived(story && step ? (at === last ? story.trace.pv : story.movesTo(step.node)) : []);
  const skipped = $derived(step?.isCutoff ? step.node.children.filter(({ visited }) => !visited) : []);
</script>

<svelte:window onkeydown={shortcuts({ c: toCutoff })} />

<div class={['search', { typed }]}>
  <div class="row settings">
    <Choice
      label="What to search"
      options={['position', 'typed tree']}
      value={typed ? 'typed tree' : 'position'}
      onchange={(kind) =>
        ask({ tree: kind === 'position' ? undefined : (tree ?? TEXTBOOK_TREE), root: undefined })}
    />
    {#if typed}
      <input
        type="text"
        aria-label="Tree"
        spellcheck="false"
        value={tree}
        oninput={(event) => ask({ tree: event.currentTarget.value })}
      />
      <Choice
        label="Root"
        options={['max', 'min']}
        value={root ?? 'max'}
        name={(side) => `${side.toUpperCase()} first`}
        onchange={(root) => ask({ root })}
      />
    {/if}
    <Searcher {about} player={readPlayer(player)} {typed} onchange={(player) => ask({ player })} />
  </div>

  {#if !typed}
    <div class="stack board">
      <Board
        {position}
        {line}
        badges={skipped.flatMap(({ move }) => (move ? [{ cell: move, text: '×', muted: true }] : []))}
        onplay={(cell) => studio.play(cell).then(() => ask({}))}
      />
      <Moves {studio} slider={false} onchange={() => ask({})} />
      <p class="faint">
        {capital(position.to_move)} is MAX, and {capital(other(position.to_move))} is MIN. The ringed stones are
        the line that the search is in.
      </p>
    </div>
  {/if}

  <section class="card">
    <Problem text={told.error} />
    {#if story && step}
      {const { trace } = $derived(story)}
      <div class="row">
        <IconButton icon={running ? 'pause' : 'run'} label={running ? 'Pause' : 'Run'} onclick={run} />
        <Stepper noun="step" {at} {last} {go} />
        <button onclick={toCutoff} disabled={nextCutoff < 0} aria-keyshortcuts="c">Next cutoff</button>
      </div>
      <p class={['sentence', { cutoff: step.isCutoff }]} aria-live="polite" data-testid="sentence">
        {step.sentence}
      </p>
      <Tree {story} {step} onpick={toNode} />
      <p class="faint" data-testid="counts">
        In all, {counted(trace.leaves, 'leaf', 'leaves')} and {counted(trace.nodes, 'node')} visited, with
        {counted(trace.cutoffs, 'cutoff')}.
        {#if trace.truncated}The top {trace.plies_shown} of {trace.depth} plies are drawn.{/if}
        {#if trace.pruning}α is the least that MAX is sure of, and β the most that MIN will allow.{/if}
        {#if !typed}W3 is a win for MAX in 3 plies, and L3 a loss.{/if}
      </p>
    {:else if told.busy}
      <p class="faint">Searching…</p>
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
  .sentence {
    display: flex;
    align-items: center;
    min-height: 5.8rem;
    padding: 0.5rem 1rem;
    border-radius: 0.6rem;
    background: var(--accent-wash);
    font-size: 1.1rem;
  }
  .cutoff {
    background: var(--warn-wash);
  }
  @media (max-width: 860px) {
    .search {
      grid-template-columns: minmax(0, 1fr);
    }
    .board {
      order: 1;
    }
    .sentence {
      min-height: 8.5rem;
      font-size: 1rem;
    }
  }
</style>
