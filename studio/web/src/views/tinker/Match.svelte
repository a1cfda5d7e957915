<!-- @component Plays the edited weights against the original ones. -->
<script lang="ts">
  import { api } from '../../lib/api';
  import type { Game, Standing } from '../../lib/types';
  import { readPlayer, writePlayer } from '../../lib/player';
  import { Task } from '../../lib/task.svelte';
  import { grouped, signed } from '../../lib/words';
  import Problem from '../../parts/Problem.svelte';

  const { game, evaluator, weights }: { game: Game; evaluator: string; weights: string } = $props();

  const DEPTHS = [1, 2, 4, 6];
  const GAMES = [20, 100, 400, 2000];

  let depth = $state(2);
  let games = $state(100);
  let played = $state.raw<{ terms: string; games: number }>();
  const match = new Task<Standing>();
  const terms = $derived([game.rule, game.size, evaluator, weights].join());

  function start() {
    const named = readPlayer(evaluator);
    const search =
      depth > 1 ? { searcher: 'alphabeta', options: { ...named.options, depth: `${depth}` } } : {};
    const player = writePlayer({ ...named, searcher: 'greedy', ...search });
    played = { terms, games };
    match.clear();
    match.run((signal, report) =>
      api.match({ game, a: { player, weights }, b: { player }, games }, signal, report),
    );
  }

  function verdict({ elo }: Standing) {
    if (!elo) return 'No game was finished.';
    if (Number(elo.low) > 0) return 'The edit is stronger, with 95% confidence.';
    if (Number(elo.high) < 0) return 'The edit is weaker, with 95% confidence.';
    return 'These games cannot tell the two apart: the 95% interval holds zero.';
  }
</script>

<section class="card" aria-label="Match">
  <div class="row spread">
    <h3>Your edit against the original</h3>
    <div class="row">
      <select aria-label="Search" bind:value={depth}>
        {#each DEPTHS as depth (depth)}<option value={depth}>
            {depth > 1 ? `Depth ${depth}` : 'Greedy'}
          </option>{/each}
      </select>
      <select aria-label="Games" bind:value={games}>
        {#each GAMES as count (count)}<option value={count}>{grouped(count)} games</option>{/each}
      </select>
      <button class="primary" onclick={() => (match.busy ? match.stop() : start())}>
        {match.busy ? 'Stop' : 'Play the match'}
      </button>
    </div>
  </div>
  <Problem text={match.error} />
  {#if match.value && played}
    {const { wins, draws, losses, elo } = $derived(match.value)}
    <div class="row spread">
      <p class="elo" data-testid="elo">
        {#if elo}<b>{signed(Math.round(elo.value))}</b> ± {grouped(Math.round(elo.error))} Elo{/if}
      </p>
      <p data-testid="tally">
        {wins} won, {draws} drawn, {losses} lost <span class="faint">of {grouped(played.games)}</span>
      </p>
    </div>
    <div class="bar" aria-hidden="true">
      {#each Object.entries({ wins, draws, losses }) as [name, count] (name)}
        <span class={name} style:width="{(100 * count) / played.games}%"></span>
      {/each}
    </div>
    <p class="faint" aria-live="polite">
      {match.busy ? 'Playing…' : verdict(match.value)}
      {#if played.terms !== terms}<b>You have changed things since this match began.</b>{/if}
    </p>
  {:else}
    <p class="faint">
      {match.busy
        ? 'Playing…'
        : 'Each opening is played twice, with the colours swapped. More games give a smaller error.'}
    </p>
  {/if}
</section>

<style>
  .elo b {
    font-size: 1.9rem;
    line-height: 1;
  }
  .bar {
    display: flex;
    height: 0.7rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--sunken);
  }
  .wins {
    background: var(--accent);
  }
  .draws {
    background: var(--faint);
  }
  .losses {
    background: #ee9440;
  }
</style>
