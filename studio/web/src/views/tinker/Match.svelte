<!-- @component Plays the table against another, or against a built-in player. Each pairing keeps its last match. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import { readPlayer, writePlayer } from '../../lib/player';
  import type { Studio } from '../../lib/studio.svelte';
  import type { Contender, MatchScore } from '../../lib/types';
  import { counted, grouped, named, signed } from '../../lib/words';
  import { jobs } from '../../lib/workspace/jobs';
  import { contenderOf, tables, tableWords } from '../../lib/workspace/tables';
  import Select from '../../parts/Select.svelte';
  import Working from '../../parts/Working.svelte';
  import type { Subject } from './subject';

  const { studio, subject }: { studio: Studio; subject: Subject } = $props();

  const DEPTHS = [1, 2, 4, 6];
  const GAMES = [20, 100, 400, 2000];

  const { name, owner, contender, game } = $derived(subject);
  const { about, settings } = $derived(studio);
  const levels = $derived(about.levels.map(({ name }) => name));
  const versions = $derived(tables.get(name)?.versions ?? []);
  const rivals = $derived([
    ...new Set([
      contender.player,
      ...versions.map((_, index) => `#${index + 1}`),
      ...tableWords().filter((word) => word !== `${name}.toml`),
      ...about.evaluators.map(({ name }) => name),
      ...levels,
      ...about.own_searchers,
    ]),
  ]);
  const rival = $derived(rivals.find((it) => it === settings.rival) ?? contender.player);
  const depth = $derived(DEPTHS.find((it) => it === Number(settings.depth)) ?? 2);
  const games = $derived(GAMES.find((it) => it === Number(settings.games)) ?? 100);

  const depthName = (depth: number) => (depth > 1 ? t('Depth {depth}', { depth }) : t('Greedy'));
  function rivalName(word: string) {
    if (word.startsWith('#')) return t('version {number}', { number: word.slice(1) });
    return levels.includes(word) ? named(word) : word;
  }

  /** Both sides get the same search, so that the evaluators alone differ. A level has its own. */
  function searching(side: Contender): Contender {
    const player = readPlayer(side.player);
    if (levels.includes(side.player) || player.searcher) return side;
    const options = depth > 1 ? { ...player.options, depth: `${depth}`, extend: 'on' } : player.options;
    return {
      ...side,
      player: writePlayer({ ...player, searcher: depth > 1 ? 'alphabeta' : 'greedy', options }),
    };
  }

  function start() {
    const version = rival.startsWith('#') && versions[Number(rival.slice(1)) - 1];
    const other = version ? { player: contender.player, weights: version.text } : contenderOf(rival);
    subject.keep();
    jobs.start(
      owner,
      'match',
      { game, a: searching(contender), b: searching(other), games },
      `${depth} ${rival}`,
    );
  }

  function verdict({ elo }: MatchScore) {
    if (!elo) return t('No game was finished.');
    if (Number(elo.low) > 0) return t('{name} is stronger, with 95% confidence.', { name });
    if (Number(elo.high) < 0) return t('{name} is weaker, with 95% confidence.', { name });
    return t('These games cannot tell the two apart: the 95% interval holds zero.');
  }
</script>

<div class="row">
  <Select
    label={t('Opponent')}
    options={rivals}
    value={rival}
    name={(word) => t('against {rival}', { rival: rivalName(word) })}
    onchange={(rival) => studio.set({ rival })}
  />
  <Select
    label={t('Search')}
    options={DEPTHS}
    value={depth}
    name={depthName}
    onchange={(depth) => studio.set({ depth: `${depth}` })}
  />
  <Select
    label={t('Games')}
    options={GAMES}
    value={games}
    name={(count) => counted(count, 'game')}
    onchange={(games) => studio.set({ games: `${games}` })}
  />
  <button class="primary" onclick={start}>{t('Play the match')}</button>
</div>
{#each jobs.all(owner, 'match') as job (job.more)}
  {const { request, more, state } = $derived(job)}
  {const score = $derived(job.answer ?? job.progress)}
  <div class="stack match">
    <div class="row spread">
      <p>
        <b>{t('against {rival}', { rival: rivalName(more.slice(2)) })}</b>
        <span class="faint">{depthName(parseInt(more))} · {named(request.game.rule)}</span>
      </p>
      {#if score?.elo}
        <p class="elo" data-testid="elo">
          <b>{signed(Math.round(score.elo.value))}</b> ± {grouped(Math.round(score.elo.error))} Elo
        </p>
      {/if}
    </div>
    {#if score}
      {const { wins, draws, losses } = $derived(score)}
      <div class="bar" aria-hidden="true">
        {#each Object.entries({ wins, draws, losses }) as [name, count] (name)}
          <span class={name} style:width="{(100 * count) / request.games}%"></span>
        {/each}
      </div>
      <p class="faint" aria-live="polite">
        <span data-testid="tally">
          {t('{wins} won, {draws} drawn, {losses} lost, of {games}', {
            ...score,
            games: grouped(request.games),
          })}.
        </span>
        {#if state === 'done'}{verdict(score)}{/if}
        <b>{subject.staleness(request.a.weights)}</b>
      </p>
    {/if}
    <Working
      {job}
      share={score && (score.wins + score.draws + score.losses) / request.games}
      onstop={() => jobs.stop(owner, 'match', more)}
    />
  </div>
{:else}
  <p class="faint">
    {t('Each opening is played twice, with the colours swapped. More games give a smaller error.')}
  </p>
{/each}

<style>
  .match {
    gap: 0.3rem;
  }
  .elo b {
    font-size: 1.6rem;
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
