import type { Cell, Game, GameTree, Shown } from '../../lib/types';
import { Kept } from '../../lib/kept.svelte';

export interface Branch {
  comment: string;
  /** The main line first. */
  next: Map<Cell, Branch>;
}

interface Contents {
  setup: string;
  record?: GameTree;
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

/** The branches from the root along a line, for as far as they go. */
function along(root: Branch, line: Cell[]) {
  const branches = [root];
  for (const cell of line) {
    const next = branches.at(-1)?.next.get(cell);
    if (!next) break;
    branches.push(next);
  }
  return branches;
}

/** The game under analysis with its variations. The URL holds one line of it, and this tab's storage the rest. */
export class Book {
  #kept = new Kept<Contents>('book', { setup: '', added: [] });
  /** The last book that held more than a URL does, so that the browser's Back button finds it whole. */
  #shelf = new Kept<Contents>('shelf', { setup: '', added: [] });
  #root = $derived(grow(this.#kept.value));

  get record() {
    return this.#kept.value.record;
  }

  get added() {
    return this.#kept.value.added;
  }

  /** Starts again, with a file's game or with nothing. */
  open(record?: GameTree) {
    this.#replace({ setup: record ? setupOf(record.game) : '', record, added: [] });
  }

  /** Takes in the line on the board: as a variation, or in place of all else if it is another game. */
  follow({ game, line }: Shown, wasPlayedHere: boolean) {
    const setup = setupOf(game);
    const fits = (contents: Contents, root: Branch) =>
      contents.setup === setup && along(root, line).length > Math.min(line.length, SHARED_MOVES);
    const stays = (wasPlayedHere && this.#kept.value.setup === setup) || fits(this.#kept.value, this.#root);
    if (!stays) {
      const shelved = this.#shelf.value;
      this.#replace(line.length && fits(shelved, grow(shelved)) ? shelved : { setup, added: [] });
    }
    if (this.along(line).length > line.length) return;
    // A line that only goes on from an added one takes its place, which keeps the first the main line.
    const extended = this.added.findIndex((it) => it.every((cell, index) => cell === line[index]));
    const added = extended < 0 ? [...this.added, line] : this.added.with(extended, line);
    this.#kept.value = { ...this.#kept.value, added };
  }

  #replace(contents: Contents) {
    if (this.record || this.added.length > 1) this.#shelf.value = this.#kept.value;
    this.#kept.value = contents;
  }

  along(line: Cell[]) {
    return along(this.#root, line);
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
