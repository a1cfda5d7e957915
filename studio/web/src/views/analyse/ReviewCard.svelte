<script lang="ts">
  import type { OpenGame } from '../../lib/games/open.svelte';
  import { ownerOf, remarkOn, signOf, startReview, type Findings } from '../../lib/games/reviews';
  import { t } from '../../lib/language';
  import type { Cell, MoveReview } from '../../lib/types';
  import { jobs } from '../../lib/workspace/jobs';
  import Disc from '../../parts/Disc.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Graph from './Graph.svelte';

  interface Props {
    open: OpenGame;
    player: string;
    findings?: Findings;
    /** The move on the board, if the findings have it. */
    reviewed?: MoveReview;
    show: (line: Cell[], ply: number) => void;
  }
  const { open, player, findings, reviewed, show }: Props = $props();

  const isRunning = $derived(findings?.state === 'running');
</script>

<section class="card" aria-label={t('Review')}>
  <div class="head">
    <h3>{t('Review')}</h3>
    <span class="faint" aria-live="polite">
      {#if findings && isRunning}
        {findings.total ? t('{done} of {total} moves', findings) : t('Searching…')}
      {:else if findings?.state === 'stopped'}
        {findings.total
          ? t('Stopped after the last {done} of {total} moves', findings)
          : t('Stopped before the end.')}
      {:else if reviewed}
        {const percent = $derived(Math.round(100 * reviewed.black_win_rate))}
        {reviewed.proved
          ? t('Black’s win rate: {percent}%, proved', { percent })
          : t('Black’s win rate: {percent}%, estimated', { percent })}
      {/if}
    </span>
    <button
      class="small"
      disabled={!open.place.line.length && !isRunning}
      onclick={() =>
        isRunning ? jobs.stop(ownerOf(open), 'review', findings?.more) : startReview(open, player)}
    >
      {isRunning ? t('Stop') : t('Review')}
    </button>
  </div>
  <Problem text={findings?.error ?? ''} />
  {#if findings?.total && findings.steps.length}
    {const { steps, line, left, total = 0 } = $derived(findings)}
    <Graph
      moves={steps.map(({ latest }) => latest)}
      first={line.length - total + 1}
      last={left.length}
      now={reviewed?.number}
      onpick={(ply) => show(left, ply)}
    />
    <ul aria-label={t('Remarks')}>
      {#each steps.filter(({ latest }) => latest.mark) as { latest, better } (latest.number)}
        {const { number, color, move } = $derived(latest)}
        <li>
          <button
            class="remark"
            aria-current={number === reviewed?.number}
            onclick={() => show(left, number)}
          >
            <Disc {color} />
            <b>{number}. {move}{signOf(latest)}</b>
            {remarkOn(latest)}
            {#if better.length > 1}<span class="faint">{better.join(' ')}</span>{/if}
          </button>
          {#if better.length}
            <button
              class="small"
              title={t('Step through {line}', { line: better.join(' ') })}
              onclick={() => show([...line.slice(0, number - 1), ...better], number)}
            >
              {better[0]} →
            </button>
          {/if}
        </li>
      {:else}
        {#if findings.state === 'done'}<li class="faint">{t('No mistake was found.')}</li>{/if}
      {/each}
    </ul>
  {/if}
</section>

<style>
  .head {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 0.6rem;
    align-items: center;
  }
  .head span {
    font-size: 0.82rem;
    line-height: 1.2;
  }
  li {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }
  .remark {
    display: block;
    flex: 1;
    min-height: var(--small-target);
    padding: 0.2rem 0.4rem;
    border: 0;
    font-size: 0.92rem;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }
  .remark:is(:hover, [aria-current='true']) {
    background: var(--accent-wash);
  }
</style>
