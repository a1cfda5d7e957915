<!-- @component Black's win rate through a game: Black's share from below, and White's from above. -->
<script lang="ts">
  import type { MoveReview } from '../../lib/api';

  interface Props {
    moves: MoveReview[];
    last: number;
    now?: number;
    onpick: (ply: number) => void;
  }
  const { moves, last, now, onpick }: Props = $props();

  const HEIGHT = 104;
  const INSET = 7;
  let width = $state(400);

  const x = (ply: number) => INSET + (ply / Math.max(1, last)) * (width - 2 * INSET);
  const y = ({ black_win_rate }: MoveReview) => INSET + (1 - black_win_rate) * (HEIGHT - 2 * INSET);
  const curve = $derived(moves.map((move) => `${x(move.number)} ${y(move)}`).join('L'));
  const [left, right] = $derived([x(moves[0]?.number ?? last), x(last)]);

  function pick({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }) {
    const share = (clientX - currentTarget.getBoundingClientRect().left - INSET) / (width - 2 * INSET);
    onpick(Math.max(0, Math.min(last, Math.round(share * last))));
  }
</script>

<!-- The move list reaches every move by keyboard. -->
<div role="presentation" bind:clientWidth={width} onclick={pick}>
  <svg viewBox="0 0 {width} {HEIGHT}" role="img" aria-label="Black’s win rate after each move">
    {#if moves.length}
      <path class="white" d="M{left} 0L{curve}L{right} 0z" />
      <path class="black" d="M{left} {HEIGHT}L{curve}L{right} {HEIGHT}z" />
    {/if}
    <path class="even" d="M0 {HEIGHT / 2}H{width}" />
    {#if now !== undefined}<path class="now" d="M{x(now)} 0V{HEIGHT}" />{/if}
    {#each moves.filter(({ mark }) => mark) as move (move.number)}
      <circle cx={x(move.number)} cy={y(move)} r={move.mark?.loses_game ? 6 : 4} />
    {/each}
  </svg>
</div>

<style>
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
