import type { Game, GameRecord, Position } from '../../lib/api';
import type { Cell } from '../../lib/cells';
import { Kept } from '../../lib/kept.svelte';

export interface Branch {
  comment: string;
  /** The main line first. */
  next: Map<Cell, Branch>;
}

interface Contents {
  setup: string;
  record?: GameRecord;
  /** Lines that were played here, and that the record lacks. */
  added: Cell[][];
}

/** A line that shares this many moves with the book is a variation of it, and not another game. */
const SHARED_MOVES = 4;

export const setupOf = ({ size, black, white, first }: Game) => [size, black, white, first].join();

function grow({ record, added }: Contents): Branch {
  const root = { comment: '', next: new Map() };
  const follow = (from: Branch, cell: Cell) => {
    const branch = from.next.get(cell) ?? { comment: '', next: new Map() };
    from.next.set(cell, branch);
    return branch;
  };
  const branches: Branch[] = [];
  for (const { parent, cell, comment } of record?.nodes ?? []) {
    const from = branches[parent ?? 0] ?? root;
    const branch = cell ? follow(from, cell) : from;
    branch.comment = [branch.comment, comment].filter(Boolean).join('\n');
    branches.push(branch);
  }
  added.forEach((line) => line.reduce(follow, root));
  return root;
}

/** The game under analysis with its variations. The URL holds one line of it, and this tab's storage the rest. */
export class Book {
  #kept = new Kept<Contents>('book', { setup: '', added: [] });
  #root = $derived(grow(this.#kept.value));

  get record() {
    return this.#kept.value.record;
  }

  get added() {
    return this.#kept.value.added;
  }

  /** Starts again, with a file's game or with nothing. */
  open(record?: GameRecord) {
    this.#kept.value = { setup: record ? setupOf(record.game) : '', record, added: [] };
  }

  /** Takes in the line on the board: as a variation, or in place of all else if it is another game. */
  follow({ game, line, ply }: Position, wasPlayedHere: boolean) {
    const known = this.along(line).length - 1;
    const isRelated = wasPlayedHere || known >= Math.min(ply, SHARED_MOVES);
    const contents = this.#kept.value;
    if (contents.setup !== setupOf(game) || !isRelated) {
      this.#kept.value = { setup: setupOf(game), added: [line] };
    } else if (known < line.length) {
      // A line that only goes on from an added one takes its place, which keeps the first the main line.
      const extended = contents.added.findIndex((it) => it.every((cell, index) => cell === line[index]));
      const added = extended < 0 ? [...contents.added, line] : contents.added.with(extended, line);
      this.#kept.value = { ...contents, added };
    }
  }

  /** The branches from the root along a line, for as far as the book knows it. */
  along(line: Cell[]) {
    const branches = [this.#root];
    for (const cell of line) {
      const next = branches.at(-1)?.next.get(cell);
      if (!next) break;
      branches.push(next);
    }
    return branches;
  }

  /** These moves, and then the book's main line from there. */
  continued(moves: Cell[]) {
    const line = [...moves];
    let branch = this.along(moves)[moves.length];
    while (branch) {
      const [main] = branch.next;
      if (main) line.push(main[0]);
      branch = main?.[1];
    }
    return line;
  }
}
