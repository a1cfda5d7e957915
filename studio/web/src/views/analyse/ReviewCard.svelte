<script lang="ts">
  import type { Cell, Shown } from '../../lib/types';
  import Disc from '../../parts/Disc.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Graph from './Graph.svelte';
  import { SIGNS } from './marks';
  import type { Findings, Review } from './review.svelte';

  interface Props {
    position: Shown;
    player: string;
    review: Review;
    findings?: Findings & { shared: number };
    show: (line: Cell[], ply: number) => void;
  }
  const { position, player, review, findings, show }: Props = $props();

  const { task } = $derived(review);
  const now = $derived(findings && position.ply <= findings.shared ? position.ply : undefined);
  const rate = $derived(findings?.moves.find(({ number }) => number === now));
</script>

<section class="card" aria-label="Review">
  <div class="row spread">
    <h3>Review</h3>
    <span class="faint" aria-live="polite">
      {#if findings && findings.moves.length < findings.total}
        {findings.moves.length} of {findings.total} moves
      {:else if rate}
        Black’s win rate: {Math.round(100 * rate.black_win_rate)}%, {rate.proved ? 'proved' : 'estimated'}
      {/if}
    </span>
    <button
      class="small"
      disabled={!position.line.length && !task.busy}
      onclick={() => (task.busy ? task.stop() : review.start(position, player))}
    >
      {task.busy ? 'Stop' : 'Review'}
    </button>
  </div>
  <Problem text={task.error} />
  {#if findings && (task.busy || findings.moves.length)}
    <Graph
      moves={findings.moves}
      first={findings.line.length - findings.total + 1}
      last={findings.line.length}
      {now}
      onpick={(ply) => show(findings.line, ply)}
    />
    <ul aria-label="Remarks">
      {#each findings.moves as { number, color, move, best, mark } (number)}
        {#if mark}
          <li>
            <button aria-current={number === now} onclick={() => show(findings.line, number)}>
              <Disc {color} />
              <b>{number}. {move}{SIGNS[mark.kind]}</b>
              {mark.reason}{mark.proved ? ' (proved)' : ''}.
              {#if best !== move}Better was <b>{best}</b>.{/if}
              {#if mark.loses_game}<em>The game was lost here.</em>{/if}
            </button>
          </li>
        {/if}
      {/each}
      {#if !task.busy && !findings.moves.some(({ mark }) => mark)}<li class="faint">
          No mistake was found.
        </li>{/if}
    </ul>
  {/if}
</section>

<style>
  li button {
    display: block;
    width: 100%;
    min-height: 0;
    padding: 0.2rem 0.4rem;
    border: 0;
    font-size: 0.92rem;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }
  li button:is(:hover, [aria-current='true']) {
    background: var(--accent-wash);
  }
  em {
    color: var(--warn);
    font-style: normal;
    font-weight: 600;
  }
</style>
