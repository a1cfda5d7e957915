/** The exercises that a seed stands for. A link names only the seed, so these must never change. */
import { cellAt } from '../../lib/cells';
import { NEW_GAME } from '../../lib/link';
import type { Cell, Game } from '../../lib/types';

/** Gives whole numbers below a limit, from a linear congruential generator. */
function dice(seed: number) {
  let state = Math.imul(seed ^ (seed >>> 7), 0x9e3779b1);
  return (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** Three plies and twelve different leaves. */
export function randomTree(seed: number) {
  const roll = dice(seed);
  const values = Array.from({ length: 25 }, (_, index) => index - 5);
  const grow = ([width, ...below]: number[]): string =>
    width
      ? `(${Array.from({ length: width }, () => grow(below)).join(' ')})`
      : String(values.splice(roll(values.length), 1));
  return grow([2, 2, 2].with(roll(3), 3));
}

/** A cell with a few stones of each side along two of its lines. */
export function randomCell(seed: number): { game: Game; cell: Cell } {
  const roll = dice(seed);
  const size = 11;
  const directions = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ];
  const [black = '', white = ''] = [2, 1].map((least) => {
    const [dx = 0, dy = 0] = directions.splice(roll(directions.length), 1).flat();
    const steps = [-3, -2, -1, 1, 2];
    const picked = Array.from({ length: least + roll(2) }, () => steps.splice(roll(steps.length), 1)).flat();
    return picked.map((step) => cellAt(5 + step * dx, 5 + step * dy, size)).join('');
  });
  return { game: { ...NEW_GAME, size, black, white }, cell: 'f6' };
}
