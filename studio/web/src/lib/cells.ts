import type { Cell, Color, Move } from './types';

export interface Stone {
  cell: Cell;
  color: Color;
  /** Its place in the game or in a line; loose stones have none. */
  number?: number | null;
}

export const other = (color: Color): Color => (color === 'black' ? 'white' : 'black');

/** A pass has no place on the board. */
export const stoneOf = (move?: Move): Cell | undefined => (move === 'pass' ? undefined : move);

export const columnLetter = (x: number) => String.fromCharCode(97 + x);

/** Where a cell is drawn, in cells from the top left one. */
export function pointOf(cell: Cell, size: number) {
  return { x: cell.charCodeAt(0) - 97, y: size - Number(cell.slice(1)) };
}

export function cellAt(x: number, y: number, size: number): Cell | undefined {
  return x >= 0 && y >= 0 && x < size && y < size ? columnLetter(x) + (size - y) : undefined;
}

/** A line of play as numbered stones. */
export function stonesOf(line: Cell[], first: Color): Stone[] {
  return line.map((cell, index) => ({ cell, color: index % 2 ? other(first) : first, number: index + 1 }));
}
