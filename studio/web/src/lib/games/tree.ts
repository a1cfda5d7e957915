/** A game's moves as a tree. `Save` in the engine applies the same edits to the file. */
import type { Cell, Edit, GameNode } from '../types';

export interface Branch {
  comment: string;
  labels: [Cell, string][];
  /** The main line first. */
  next: Map<Cell, Branch>;
}

const bud = (): Branch => ({ comment: '', labels: [], next: new Map() });

function follow(from: Branch, cell: Cell) {
  const branch = from.next.get(cell) ?? bud();
  from.next.set(cell, branch);
  return branch;
}

export function grow(nodes: GameNode[], edits: Edit[]): Branch {
  const root = bud();
  const branches: Branch[] = [];
  for (const { parent, cell, comment, labels = [] } of nodes) {
    const from = branches[parent ?? 0] ?? root;
    const branch = cell ? follow(from, cell) : from;
    branch.comment = [branch.comment, comment].filter(Boolean).join('\n');
    branch.labels.push(...labels);
    branches.push(branch);
  }
  edits.forEach((edit) => apply(edit, root));
  return root;
}

function apply(edit: Edit, root: Branch) {
  let [parent, end] = [root, root];
  for (const cell of edit.line) {
    [parent, end] = [end, follow(end, cell)];
    if (edit.kind === 'promote') parent.next = new Map([[cell, end], ...parent.next]);
  }
  if (edit.kind === 'delete') parent.next.delete(edit.line.at(-1) ?? '');
  if (edit.kind === 'comment') end.comment = edit.text;
}

/** The branches from the root along a line, for as far as they go. */
export function along(root: Branch, line: Cell[]) {
  const branches = [root];
  for (const cell of line) {
    const next = branches.at(-1)?.next.get(cell);
    if (!next) break;
    branches.push(next);
  }
  return branches;
}

export const holds = (root: Branch, line: Cell[]) => along(root, line).length > line.length;

/** These moves, and then the main line from there. */
export function continued(root: Branch, moves: Cell[]) {
  const line = [...moves];
  for (let branch = along(root, moves)[moves.length]; branch;) {
    const [main] = branch.next;
    if (main) line.push(main[0]);
    branch = main?.[1];
  }
  return line;
}

/** How many moves two lines have in common before they part. */
export function shared(one: Cell[], other: Cell[]) {
  const parting = one.findIndex((cell, index) => cell !== other[index]);
  return parting < 0 ? one.length : parting;
}

/** An edit that only carries on from the last one takes its place, which keeps the list short. */
export function withEdit(edits: Edit[], edit: Edit) {
  const last = edits.at(-1);
  const isAlike = last?.kind === edit.kind && last.part === edit.part && edit.kind !== 'delete';
  const carriesOn =
    isAlike &&
    shared(last.line, edit.line) === last.line.length &&
    (edit.kind !== 'comment' || last.line.length === edit.line.length);
  return [...(carriesOn ? edits.slice(0, -1) : edits), edit];
}
