import type { TraceNode } from '../../lib/api';

/** A node's place, in columns and plies. */
export interface Placed {
  node: TraceNode;
  x: number;
  ply: number;
  parent?: Placed;
  /** How many skipped siblings it stands for, itself included. */
  count: number;
}

/** More skipped moves than this are drawn as one. */
const MOST_SKIPPED = 2;

/** Gives each leaf a column, and centres each parent over its children. */
export function layOut(root: TraceNode) {
  const nodes: Placed[] = [];
  let columns = 0;
  function place(node: TraceNode, count: number, parent?: Placed): Placed {
    const placed = { node, count, parent, x: 0, ply: parent ? parent.ply + 1 : 0 };
    nodes.push(placed);
    const skipped = node.children.filter(({ visited, move }) => !visited && move);
    const folded = skipped.length > MOST_SKIPPED ? skipped.length - 1 : 0;
    const children = node.children
      .slice(0, node.children.length - folded)
      .map((child) => place(child, child === skipped[0] ? folded + 1 : 1, placed));
    const [first, last] = [children[0], children.at(-1)];
    placed.x = first && last ? (first.x + last.x) / 2 : columns++;
    return placed;
  }
  place(root, 1);
  return { nodes, columns, plies: nodes.reduce((most, { ply }) => Math.max(most, ply), 0) + 1 };
}
