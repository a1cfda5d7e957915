/** A game's moves as a tree that never changes. `Save` in the engine applies the same edits to the file. */
import type { Cell, Edit, GameNode } from '../types';

export interface Branch {
  /** Empty at the root. */
  cell: Cell;
  comment: string;
  sign?: string;
  labels?: [Cell, string][];
  /** The main line first. */
  next: Branch[];
}

const bud = (cell: Cell): Branch => ({ cell, comment: '', next: [] });
const childOf = (branch: Branch, cell: Cell) => branch.next.find((it) => it.cell === cell);

const grown = new WeakMap<GameNode[], Branch>();

/** A file's tree, which is built once, since a library has hundreds of thousands of nodes. */
function treeOf(nodes: GameNode[]) {
  const root = bud('');
  const branches: Branch[] = [];
  for (const { parent, cell, comment, sign, labels } of nodes) {
    const from = branches[parent ?? 0] ?? root;
    const known = cell ? childOf(from, cell) : from;
    const branch = known ?? bud(cell ?? '');
    if (!known) from.next.push(branch);
    if (comment) branch.comment = branch.comment ? `${branch.comment}\n${comment}` : comment;
    if (sign) branch.sign = sign;
    if (labels) branch.labels = [...(branch.labels ?? []), ...labels];
    branches.push(branch);
  }
  grown.set(nodes, root);
  return root;
}

/** Copies only the branches along the edit's line. */
function edited(branch: Branch, edit: Edit, ply = 0): Branch {
  const cell = edit.line[ply];
  if (cell === undefined) return edit.kind === 'comment' ? { ...branch, comment: edit.text } : branch;
  const others = branch.next.filter((it) => it.cell !== cell);
  if (edit.kind === 'delete' && ply === edit.line.length - 1) return { ...branch, next: others };
  const old = childOf(branch, cell);
  const child = edited(old ?? bud(cell), edit, ply + 1);
  const place = edit.kind === 'promote' ? 0 : old ? branch.next.indexOf(old) : others.length;
  return { ...branch, next: others.toSpliced(place, 0, child) };
}

export const grow = (nodes: GameNode[] | undefined, edits: Edit[]) =>
  edits.reduce((root, edit) => edited(root, edit), nodes ? (grown.get(nodes) ?? treeOf(nodes)) : bud(''));

/** The branches from the root along a line, for as far as they go. */
export function along(root: Branch, line: Cell[]) {
  const branches = [root];
  let branch: Branch | undefined = root;
  for (const cell of line) {
    if (!(branch = childOf(branch, cell))) break;
    branches.push(branch);
  }
  return branches;
}

/** As much of a line as the tree has. */
export const held = (root: Branch, line: Cell[]) => line.slice(0, along(root, line).length - 1);

export const holds = (root: Branch, line: Cell[]) => along(root, line).length > line.length;

/** These moves, and then the main line from there. */
export function continued(root: Branch, moves: Cell[]) {
  const line = [...moves];
  for (let branch = along(root, moves)[moves.length]?.next[0]; branch; branch = branch.next[0])
    line.push(branch.cell);
  return line;
}

/** How many moves two lines have in common before they part. */
export function shared(one: Cell[], other: Cell[]) {
  const parting = one.findIndex((cell, index) => cell !== other[index]);
  return parting < 0 ? one.length : parting;
}

export const startsWith = (line: Cell[], start: Cell[]) => shared(start, line) === start.length;

/** It stops counting there. */
export function hasMoreThan(most: number, root: Branch) {
  const found = [root];
  for (const { next } of found) if (found.push(...next) > most) return true;
  return false;
}
