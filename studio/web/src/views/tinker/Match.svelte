<!-- @component Plays the edited weights against the original ones. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import { api } from '../../lib/api';
  import type { Game, MatchScore } from '../../lib/types';
  import { Kept } from '../../lib/kept.svelte';
  import { readPlayer, writePlayer } from '../../lib/player';
  import { Task } from '../../lib/task.svelte';
  import { counted, grouped, signed } from '../../lib/words';
  import Problem from '../../parts/Problem.svelte';

  const { game, evaluator, weights }: { game: Game; evaluator: string; weights: string } = $props();

  const DEPTHS = [1, 2, 4, 6];
  const GAMES = [20, 100, 400, 2000];

  /** The last match, which outlives a visit to another view. */
  const last = new Kept<{ depth: number; games: number; terms: string; standing?: MatchScore }>('match', {
    depth: 2,
    games: 100,
    terms: '',
  });
  let { depth, games } = $state(last.value);
  const match = new Task<void>();
  const terms = $derived([game.rule, game.size, evaluator, depth, weights].join());

  function start() {
    const named = readPlayer(evaluator);
    const search =
      depth > 1
        ? { searcher: 'alphabeta', options: { ...named.options, depth: `${depth}`, extend: 'on' } }
        : {};
    const player = writePlayer({ ...named, searcher: 'greedy', ...search });
    const begun = (last.value = { depth, games, terms });
    const note = (standing: MatchScore) => void (last.value = { ...begun, standing });
    match.run((signal) =>
      api.match({ game, a: { player, weights }, b: { player }, games }, signal, note).then(note),
    );
  }

  function verdict({ elo }: MatchScore) {
    if (!elo) return t('No game was finished.');
    if (Number(elo.low) > 0) return t('The edit is stronger, with 95% confidence.');
    if (Number(elo.high) < 0) return t('The edit is weaker, with 95% confidence.');
    return t('These games cannot tell the two apart: the 95% interval holds zero.');
  }
</script>

<section class="card" aria-label={t('Match')}>
  <div class="row spread">
    <h3>{t('Your edit against the original')}</h3>
    <div class="row">
      <select aria-label={t('Search')} bind:value={depth}>
        {#each DEPTHS as depth (depth)}<option value={depth}>
            {depth > 1 ? t('Depth {depth}', { depth }) : t('Greedy')}
          </option>{/each}
      </select>
      <select aria-label={t('Games')} bind:value={games}>
        {#each GAMES as count (count)}<option value={count}>{counted(count, 'game')}</option>{/each}
      </select>
      <button class="primary" onclick={() => (match.busy ? match.stop() : start())}>
        {match.busy ? t('Stop') : t('Play the match')}
      </button>
    </div>
  </div>
  <Problem text={match.error} />
  {#if last.value.standing}
    {const played = $derived(last.value)}
    {const { wins, draws, losses, elo } = $derived(last.value.standing)}
    <div class="row spread">
      <p class="elo" data-testid="elo">
        {#if elo}<b>{signed(Math.round(elo.value))}</b> ± {grouped(Math.round(elo.error))} Elo{/if}
      </p>
      <p data-testid="tally">
        {t('{wins} won, {draws} drawn, {losses} lost, of {games}', {
          wins,
          draws,
          losses,
          games: grouped(played.games),
        })}
      </p>
    </div>
    <div class="bar" aria-hidden="true">
      {#each Object.entries({ wins, draws, losses }) as [name, count] (name)}
        <span class={name} style:width="{(100 * count) / played.games}%"></span>
      {/each}
    </div>
    <p class="faint" aria-live="polite">
      {match.busy ? t('Playing…') : verdict(last.value.standing)}
      {#if played.terms !== terms}<b>{t('You have changed things since this match began.')}</b>{/if}
    </p>
  {:else}
    <p class="faint">
      {match.busy
        ? t('Playing…')
        : t('Each opening is played twice, with the colours swapped. More games give a smaller error.')}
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
