<!-- @component Black's win rate through a game: Black's share from below, and White's from above. -->
<script lang="ts">
  import { t } from '../../lib/language';
  import type { MoveReview } from '../../lib/types';

  interface Props {
    moves: MoveReview[];
    /** The first and the last move of the review, which may not have reached the first yet. */
    first: number;
    last: number;
    now?: number;
    onpick: (ply: number) => void;
  }
  const { moves, first, last, now, onpick }: Props = $props();

  const HEIGHT = 76;
  const INSET = 7;
  let width = $state(400);

  const x = (ply: number) => INSET + ((ply - first) / Math.max(1, last - first)) * (width - 2 * INSET);
  const y = ({ black_win_rate }: MoveReview) => INSET + (1 - black_win_rate) * (HEIGHT - 2 * INSET);
  const curve = $derived(moves.map((move) => `${x(move.number)} ${y(move)}`).join('L'));
  const left = $derived(moves[0]?.number === first ? 0 : x(moves[0]?.number ?? last));

  function pick({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }) {
    const share = (clientX - currentTarget.getBoundingClientRect().left - INSET) / (width - 2 * INSET);
    onpick(Math.max(first, Math.min(last, first + Math.round(share * (last - first)))));
  }
</script>

<!-- The move list reaches every move by keyboard. -->
<div role="presentation" bind:clientWidth={width} onclick={pick}>
  <svg viewBox="0 0 {width} {HEIGHT}" role="img" aria-label={t('Black’s win rate after each move')}>
    {#if moves[0]}
      {const edge = $derived(`M${left} ${y(moves[0])}L${curve}H${width}`)}
      <path class="white" d="{edge}V0H{left}z" />
      <path class="black" d="{edge}V{HEIGHT}H{left}z" />
    {/if}
    <path class="even" d="M0 {HEIGHT / 2}H{width}" />
    {#if now !== undefined && now >= first}<path class="now" d="M{x(now)} 0V{HEIGHT}" />{/if}
    {#each moves.filter(({ mark }) => mark) as move (move.number)}
      <circle cx={x(move.number)} cy={y(move)} r={move.mark?.loses_game ? 6 : 4} />
    {/each}
  </svg>
  <p class="faint">
    <span>{t('move {first}', { first })}</span> <span>{t('dark: Black’s chances')}</span> <span>{last}</span>
  </p>
</div>

<style>
  p {
    display: flex;
    justify-content: space-between;
    font-size: 0.78rem;
  }
  svg {
    display: block;
    border-radius: 0.5rem;
    background: #a9a8a4;
    box-shadow: 0 0 0 1px var(--edge);
    cursor: pointer;
  }
  .white {
    fill: #f1efe8;
  }
  .black {
    fill: #383d47;
  }
  .even {
    stroke: #8d9097;
    stroke-dasharray: 4 4;
  }
  .now {
    stroke: #3d8bf0;
    stroke-width: 2.5;
  }
  circle {
    fill: #f07d1a;
    stroke: #fff;
    stroke-width: 1.5;
  }
</style>
