/** Turns or mirrors a game with all that belongs to it. The engine does the same to its file as it reads it. */
import { cellAt, pointOf } from '../cells';
import type { Edit } from '../types';
import type { KeptGame } from '../workspace/games';
import { allJobs } from '../workspace/jobs';
import { newId } from '../workspace/store.svelte';

export type Symmetry = 'turn' | 'mirror';

/** Moves each cell that a text names. */
function mover(symmetry: Symmetry, size: number, cells: RegExp) {
  return (text: string) =>
    text.replace(cells, (cell) => {
      const { x, y } = pointOf(cell, size);
      return (symmetry === 'turn' ? cellAt(size - 1 - y, x, size) : cellAt(size - 1 - x, y, size)) ?? cell;
    });
}

export function turned(
  { game, edits, undone, opening, file }: KeptGame,
  symmetry: Symmetry,
): Partial<KeptGame> {
  const move = mover(symmetry, game.size, /[a-v]\d+/g);
  const moveEdit = (edit: Edit) => ({ ...edit, line: edit.line.map(move) });
  const { mirrored = false, turns = 0 } = file?.orientation ?? {};
  const orientation =
    symmetry === 'turn'
      ? { mirrored, turns: (turns + 1) % 4 }
      : { mirrored: !mirrored, turns: (4 - turns) % 4 };
  return {
    game: { ...game, black: move(game.black), white: move(game.white), moves: move(game.moves) },
    edits: edits.map(moveEdit),
    undone: undone.map(moveEdit),
    opening: opening?.replace(/ .*/, move),
    file: file && { ...file, orientation },
  };
}

/** Reviews and proofs hold cells in lists and in their sentences. */
export function turnJobs({ id, game }: KeptGame, symmetry: Symmetry) {
  const move = mover(symmetry, game.size, /[a-v]\d{1,2}(?!\d)/g);
  const moved = (key: string, value: unknown) =>
    typeof value === 'string' && !['player', 'weights', 'name'].includes(key) ? move(value) : value;
  for (const [key, job] of allJobs.entries(`game/${id}/`))
    void allJobs.set(key, { ...JSON.parse(JSON.stringify(job), moved), run: newId() });
}
