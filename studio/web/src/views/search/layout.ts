import type { TraceNode } from '../../lib/types';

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
/** Columns left free beside an unfolded node, for its alpha and beta. */
const WINDOW_ROOM = 1.2;

const rootOf = (node: TraceNode): Placed => ({ node, x: 0, ply: 0, count: 1 });

function childrenOf(parent: Placed): Placed[] {
  const { children } = parent.node;
  const skipped = children.filter(({ visited, move }) => !visited && move);
  const folded = skipped.length > MOST_SKIPPED ? skipped.length - 1 : 0;
  return children.slice(0, children.length - folded).map((node) => ({
    node,
    parent,
    x: 0,
    ply: parent.ply + 1,
    count: node === skipped[0] ? folded + 1 : 1,
  }));
}

/** Gives each leaf a column, and centres each parent over its children. */
export function layOutTree<P extends { x: number }>(root: P, childrenOf: (parent: P) => P[]) {
  const nodes: P[] = [];
  let columns = 0;
  function place(placed: P) {
    nodes.push(placed);
    const children = childrenOf(placed);
    children.forEach(place);
    const [first, last] = [children[0], children.at(-1)];
    placed.x = first && last ? (first.x + last.x) / 2 : columns++;
  }
  place(root);
  return { nodes, columns };
}

export const layOutWhole = (root: TraceNode) => layOutTree(rootOf(root), childrenOf);

/** For a tree too wide to take in: only one path is unfolded, with a centred row of siblings for each ply. */
export function layOutAlong(root: TraceNode, isUnfolded: (node: TraceNode) => boolean) {
  const widest = ({ children }: TraceNode): number => Math.max(children.length, ...children.map(widest));
  const columns = widest(root) + 2 * WINDOW_ROOM;
  const nodes: Placed[] = [];
  for (let row = [rootOf(root)]; row.length;) {
    const unfolded = row.find(({ node }) => isUnfolded(node) && node.children.length);
    let x = (columns - row.length - WINDOW_ROOM) / 2;
    for (const placed of row) {
      placed.x = x;
      x += placed === unfolded ? 1 + WINDOW_ROOM : 1;
    }
    nodes.push(...row);
    row = unfolded ? childrenOf(unfolded) : [];
  }
  return { nodes, columns };
}
