<!-- @component A position, what is drawn over it, and the mouse, finger or keys that point at its cells. -->
<script module lang="ts">
  export interface Badge {
    cell: Cell;
    text: string;
    muted?: boolean;
    /** For a review's better move. */
    better?: boolean;
  }
</script>

<script lang="ts">
  import { t } from '../../lib/language';
  import type { Cell, HeatMap, Shown } from '../../lib/types';
  import { cellAt, pointOf, stoneOf, stonesOf } from '../../lib/cells';
  import { named } from '../../lib/words';
  import HeatLayer from './HeatLayer.svelte';
  import Stones from './Stones.svelte';
  import Surface from './Surface.svelte';
  import Zone from './Zone.svelte';

  interface Props {
    position: Shown;
    label?: string;
    numbered?: boolean;
    plain?: boolean;
    heat?: HeatMap;
    /** Moves that are thought about, from the mover's on. */
    line?: Cell[];
    badges?: Badge[];
    /** The cells that may be played, if not all. */
    zone?: Cell[];
    /** Whether any cell can be chosen, as when stones are set up. */
    setsUp?: boolean;
    /** What to light up; all else is veiled. */
    lit?: { cells: Cell[]; lines?: Cell[][] };
    /** A cell to frame. */
    held?: Cell;
    onplay?: (cell: Cell) => unknown;
    /** `settled` is false for a mouse, which may only be passing. */
    onpoint?: (cell: Cell | undefined, settled: boolean) => unknown;
  }
  const { position, label, numbered, plain = false, heat, lit, held, ...rest }: Props = $props();
  const { line = [], badges = [], zone, setsUp, onplay, onpoint } = $derived(rest);

  const MARGIN = 1.15;
  const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  const size = $derived(position.game.size);
  const span = $derived(size - 1 + 2 * MARGIN);
  const lastMove = $derived(stoneOf(position.line[position.ply - 1]));
  const middle = $derived(cellAt(size >> 1, size >> 1, size));
  const stoneOn = (cell?: Cell) => position.stones.find((stone) => stone.cell === cell);
  const isFree = (cell: Cell) =>
    setsUp || (!position.result && !stoneOn(cell) && (!zone || zone.includes(cell)));
  const foulOn = (cell: Cell) => position.fouls.find((foul) => foul.cell === cell);

  /** A foul that was chosen in this position. Black can be forced to foul, so a button of its own plays it. */
  let refused = $derived.by((): Cell | undefined => void position);
  let cursor = $state<Cell>();
  let byKeys = $state(false);
  let byTouch = false;
  /** The warning keeps to the other half of the screen, so that a second click cannot land on it. */
  let wasClickedLow = $state(false);

  function at(cell: Cell) {
    const { x, y } = pointOf(cell, size);
    return `translate(${x} ${y})`;
  }

  function through(cells: Cell[]) {
    const points = cells.map((cell) => pointOf(cell, size));
    return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}h0`;
  }

  function cellUnder(event: MouseEvent & { currentTarget: Element }) {
    const box = event.currentTarget.getBoundingClientRect();
    const place = (pixels: number) => Math.round((pixels / box.width) * span - MARGIN);
    return cellAt(place(event.clientX - box.left), place(event.clientY - box.top), size);
  }

  function point(cell: Cell | undefined, settled: boolean) {
    if (cell === cursor) return;
    cursor = cell;
    onpoint?.(cell, settled);
  }

  function choose(cell: Cell | undefined) {
    // A finger cannot hover and easily misses, so its first tap only points.
    if (byTouch && cell !== cursor) point(cell, true);
    else if (!cell || !onplay || !isFree(cell)) return;
    else if (!setsUp && position.to_move === 'black' && foulOn(cell)) refused = cell;
    else onplay(cell);
  }

  function describe(cell: Cell) {
    const [color, foul] = [stoneOn(cell)?.color, foulOn(cell)];
    return `${cell}, ${color ? named(color) : foul ? t('forbidden to Black: {reason}', foul) : t('empty')}`;
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const { x, y } = pointOf(cursor ?? middle ?? 'a1', size);
      point(cellAt(x + arrow[0], y + arrow[1], size) ?? cursor, true);
    } else if (event.key === 'Enter' || event.key === ' ') choose(cursor);
    else return;
    event.preventDefault();
  }
</script>

<!-- An application takes the keys itself, which the checker does not know of this role. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<svg
  viewBox="{-MARGIN} {-MARGIN} {span} {span}"
  role="application"
  aria-label={t('{label}. Arrow keys choose a cell, and Enter plays it.', { label: label ?? t('Board') })}
  tabindex={onplay || onpoint ? 0 : -1}
  class={{ playable: onplay && cursor && isFree(cursor) }}
  onpointerdown={(event) => (byTouch = event.pointerType === 'touch')}
  onpointermove={(event) => event.pointerType === 'touch' || point(cellUnder(event), false)}
  onpointerleave={(event) => event.pointerType === 'touch' || byKeys || point(undefined, false)}
  onmousedown={(event) => {
    // The arrow keys stay with the move list unless the board was reached by Tab.
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }}
  onclick={(event) => {
    wasClickedLow = event.clientY > innerHeight / 2;
    choose(cellUnder(event));
  }}
  onfocus={() => ((byKeys = true), point(held ?? lastMove ?? middle, true))}
  onblur={() => ((byKeys = false), (cursor = undefined))}
  {onkeydown}
>
  <Surface {size} margin={MARGIN} {plain} />

  {#if heat}<HeatLayer {size} {heat} veiled={!!lit} />{/if}

  {#if zone?.length}<Zone {size} cells={zone} stones={position.stones} />{/if}
  {#each lit?.lines ?? [] as cells, index (index)}<path class="lit-line" d={through(cells)} />{/each}
  {#each position.fouls as { cell, reason } (cell)}
    <path class="foul" data-cell={cell} transform={at(cell)} d="M-.22-.22l.44 .44m0-.44l-.44 .44">
      <title>{cell}: {reason}</title>
    </path>
  {/each}

  <Stones {size} stones={position.stones} {numbered} />
  {#if position.winning_row.length}
    {#each position.winning_row as cell (cell)}<circle
        class="ring won"
        transform={at(cell)}
        r="0.47"
      />{/each}
  {:else if lastMove}
    <circle class={numbered ? 'ring won' : 'last'} transform={at(lastMove)} r={numbered ? 0.46 : 0.13} />
  {/if}

  {#each new Set(lit?.cells) as cell (cell)}
    <circle class="ring lit" data-cell={cell} transform={at(cell)} r={stoneOn(cell) ? 0.49 : 0.2} />
  {/each}
  {#each badges.filter(({ cell }) => !line.includes(cell)) as { cell, text, muted, better } (cell)}
    <g class={['badge', { muted, better }]} transform={at(cell)} data-cell={cell}>
      <circle r="0.46" /><text font-size={Math.min(0.46, 0.98 / text.length)}>{text}</text>
    </g>
  {/each}
  <Stones {size} stones={stonesOf(line, position.to_move)} numbered imagined />

  {#if cursor && onplay && isFree(cursor) && !heat && !setsUp}
    <circle class="ghost {position.to_move}" transform={at(cursor)} r="0.44" />
  {/if}
  {#each new Set([held, byKeys ? cursor : undefined]) as cell (cell)}
    {#if cell}<rect
        class="frame"
        transform={at(cell)}
        x="-0.54"
        y="-0.54"
        width="1.08"
        height="1.08"
        rx="0.2"
      />{/if}
  {/each}
</svg>
<span class="unseen" aria-live="polite">
  {#if byKeys && cursor}{describe(cursor)}{/if}
</span>
{#if refused}
  {const cell = $derived(refused)}
  <div class="problem toast" role="alert" style:inset={wasClickedLow ? '0.5rem 1rem auto' : undefined}>
    {t('{cell} is a foul, and would lose: {reason}.', foulOn(cell))}
    <div class="row">
      <button onclick={() => onplay?.(cell)}>{t('Play it anyway')}</button>
      <button onclick={() => (refused = undefined)}>{t('Cancel')}</button>
    </div>
  </div>
{/if}

<style>
  svg {
    --mark: #1560c4;
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 0.7rem;
    box-shadow:
      0 0 0 1px rgb(0 0 0 / 10%),
      var(--shadow);
    text-anchor: middle;
    dominant-baseline: central;
    touch-action: manipulation;
    user-select: none;
  }
  svg:focus-visible {
    outline: 3px solid var(--accent);
  }
  .playable {
    cursor: pointer;
  }
  .frame,
  .ring,
  .foul,
  .lit-line {
    fill: none;
    stroke: var(--mark);
    stroke-width: 0.1;
    stroke-linecap: round;
  }
  .lit-line {
    stroke-width: 0.3;
    opacity: 0.4;
  }
  .foul {
    stroke: #b3122e;
    stroke-width: 0.12;
  }
  .won {
    stroke: #e8590c;
  }
  .last {
    fill: #e8590c;
  }
  .badge circle {
    fill: var(--mark);
    stroke: #fff;
    stroke-width: 0.04;
  }
  .badge.muted circle {
    fill: #646b76;
  }
  .badge.better circle {
    fill: #0b7a75;
  }
  .badge text {
    fill: #fff;
    font-weight: 700;
  }
  .ghost {
    opacity: 0.45;
    pointer-events: none;
  }
  .ghost.white {
    fill: #fff;
    opacity: 0.7;
  }
</style>
