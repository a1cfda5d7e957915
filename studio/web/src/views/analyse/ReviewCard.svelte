<script lang="ts">
  import { api } from '../../lib/api';
  import type { Findings } from '../../lib/games/document.svelte';
  import { shared } from '../../lib/games/tree';
  import { t } from '../../lib/language';
  import type { Studio } from '../../lib/studio.svelte';
  import { Task } from '../../lib/task.svelte';
  import type { Cell } from '../../lib/types';
  import Disc from '../../parts/Disc.svelte';
  import Problem from '../../parts/Problem.svelte';
  import Graph from './Graph.svelte';
  import { SIGNS } from './marks';

  interface Props {
    studio: Studio;
    player: string;
    findings?: Findings & { shared: number };
    show: (line: Cell[], ply: number) => void;
  }
  const { studio, player, findings, show }: Props = $props();
  const { position } = $derived(studio);

  const task = new Task<never>();

  /** Each line keeps a review of its own. The game is reviewed from its end, so each report comes first. */
  function start() {
    const { document, library } = studio;
    const subject = { rule: position.rule, part: document.part, line: position.line };
    const isSame = ({ rule, part, line }: Findings) =>
      JSON.stringify({ rule, part, line }) === JSON.stringify(subject);
    // A line that leaves a prescribed opening is the user's own from there on.
    const { record } = document.contents;
    const opening = record?.game.moves.match(/\D\d+/g)?.slice(0, record.prescribed ?? 0) ?? [];
    const prescribed = shared(opening, position.line);
    let moves: Findings['moves'] = [];
    task.run(async (signal) => {
      await api.review({ game: position.game, player, prescribed }, signal, ({ total, latest }) => {
        moves = [latest, ...moves.filter(({ number }) => number > latest.number)];
        document.reviews = [...document.reviews.filter((it) => !isSame(it)), { ...subject, total, moves }];
        void library.keep(document);
      });
      return undefined;
    });
  }

  const isWhole = $derived(findings?.moves.length === findings?.total);
  const now = $derived(findings && position.ply <= findings.shared ? position.ply : undefined);
  const rate = $derived(findings?.moves.find(({ number }) => number === now));
</script>

<section class="card" aria-label={t('Review')}>
  <div class="row spread">
    <h3>{t('Review')}</h3>
    <span class="faint" aria-live="polite">
      {#if findings && !isWhole}
        {const progress = $derived({ done: findings.moves.length, total: findings.total })}
        {task.busy
          ? t('{done} of {total} moves', progress)
          : t('Stopped after the last {done} of {total} moves', progress)}
      {:else if rate}
        {const percent = $derived(Math.round(100 * rate.black_win_rate))}
        {rate.proved
          ? t('Black’s win rate: {percent}%, proved', { percent })
          : t('Black’s win rate: {percent}%, estimated', { percent })}
      {/if}
    </span>
    <button
      class="small"
      disabled={!position.line.length && !task.busy}
      onclick={() => (task.busy ? task.stop() : start())}
    >
      {task.busy ? t('Stop') : t('Review')}
    </button>
  </div>
  <Problem text={task.error} />
  {#if findings}
    <Graph
      moves={findings.moves}
      first={findings.line.length - findings.total + 1}
      last={findings.line.length}
      {now}
      onpick={(ply) => show(findings.line, ply)}
    />
    <ul aria-label={t('Remarks')}>
      {#each findings.moves as { number, color, move, best, mark } (number)}
        {#if mark}
          <li>
            <button aria-current={number === now} onclick={() => show(findings.line, number)}>
              <Disc {color} />
              <b>{number}. {move}{SIGNS[mark.kind]}</b>
              {mark.proved ? t('{reason} (proved).', mark) : t('{reason}.', mark)}
              {#if best !== move}{t('Better was {best}.', { best })}{/if}
              {#if mark.loses_game}<em>{t('The game was lost here.')}</em>{/if}
            </button>
          </li>
        {/if}
      {/each}
      {#if isWhole && !findings.moves.some(({ mark }) => mark)}<li class="faint">
          {t('No mistake was found.')}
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
