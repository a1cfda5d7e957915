/** A Monte Carlo tree as it stood after any simulation. It searches nothing: every number is the trace's. */
import type { HeatMap, MctsNode, MctsTrace, Recording, Tally } from '../../lib/types';
import { t } from '../../lib/language';
import { layOutTree } from './layout';

export const isMcts = (trace: Recording): trace is MctsTrace => 'simulations' in trace;

/** A node's place, in columns and plies. */
export interface Placed {
  tally: MctsNode;
  x: number;
  ply: number;
  isOnWay: boolean;
  parent?: Placed;
  /** How many of its children are not drawn. */
  hidden: number;
}

const MOST_CHILDREN = 7;
/** Off the simulation's way, only a branch as small as this is unfolded. */
const MOST_VISITS_UNFOLDED = 4;

export function treeAfter({ simulations }: MctsTrace, count: number): MctsNode {
  const root = { move: '', visits: count, mean: 0, prior: 1, win_in: null, children: [] };
  for (const { path } of simulations.slice(0, count)) {
    let node: MctsNode = root;
    for (const tally of path) {
      let child = node.children.find(({ move }) => move === tally.move);
      if (!child) node.children.push((child = { ...tally, children: [] }));
      node = Object.assign(child, tally);
    }
  }
  return root;
}

export function layOut(root: MctsNode, way: string[]) {
  function childrenOf(parent: Placed): Placed[] {
    const { children, visits } = parent.tally;
    const leads = (child: MctsNode) => parent.isOnWay && child.move === way[parent.ply];
    const kept = children
      .toSorted((a, b) => Number(leads(b)) - Number(leads(a)) || b.visits - a.visits)
      .slice(0, parent.isOnWay || visits <= MOST_VISITS_UNFOLDED ? MOST_CHILDREN : 0);
    parent.hidden = children.length - kept.length;
    return children
      .filter((it) => kept.includes(it))
      .map((tally) => ({ tally, x: 0, ply: parent.ply + 1, isOnWay: leads(tally), parent, hidden: 0 }));
  }
  return layOutTree<Placed>({ tally: root, x: 0, ply: 0, isOnWay: true, hidden: 0 }, childrenOf);
}

export function visitsAsHeat({ children }: MctsNode, ramp: string[]): HeatMap {
  const most = Math.max(...children.map(({ visits }) => visits));
  const cells = children.map(({ move, visits }) => ({
    cell: move,
    score: visits,
    shade: visits / most,
    color: ramp[Math.round((visits / most) * (ramp.length - 1))] ?? '',
  }));
  return { evaluator: '', score: 0, move: cells.find(({ shade }) => shade === 1)?.cell ?? null, cells };
}

export function worth({ mean, win_in }: Tally) {
  if (win_in === null) return mean.toFixed(2);
  return win_in > 0 ? t('win {plies}', { plies: win_in }) : t('loss {plies}', { plies: -win_in });
}
