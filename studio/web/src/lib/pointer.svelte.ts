import type { Cell } from './types';

/** How long a mouse must rest on a cell to mean it. */
const REST_MS = 350;

/**
 * The cell whose terms are shown. The mouse crosses other cells on its way to those terms, so when it
 * leaves the board the choice goes back to the cell on which it last rested.
 */
export class Pointer {
  cell = $state<Cell>();
  #rested?: Cell;
  #timer?: number;

  point = (cell: Cell | undefined, settled: boolean) => {
    clearTimeout(this.#timer);
    if (settled) this.#rested = cell;
    else if (cell) this.#timer = window.setTimeout(() => (this.#rested = cell), REST_MS);
    this.cell = cell ?? this.#rested;
  };
}
