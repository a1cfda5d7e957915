/** Tells a recorded search step by step. It searches nothing: every number is the trace's. */
import type { About, Bound, Bounds, Cell, Trace, TraceEvent, TraceNode } from '../../lib/types';
import { brief, counted, grouped } from '../../lib/words';

export interface Step {
  node: TraceNode;
  sentence: string;
  isCutoff: boolean;
  /** How many of the trace's events have happened. */
  events: number;
}

/** What is known of a node so far. */
export interface Knowledge {
  state: 'open' | 'done' | 'skipped';
  window?: Bounds;
  value?: number;
  bound?: Bound;
}

const SIGNS = { exact: '', lower: '≥', upper: '≤' };
const HEDGES = { exact: '', lower: 'at least ', upper: 'at most ' };
const KILLS = ['', 'two open threes', 'an open four or a double threat', 'five'];

export class Story {
  readonly trace: Trace;
  readonly steps: Step[] = [];
  #scores: About['scores'];
  #nodes = new Map<number, { node: TraceNode; parent?: TraceNode }>();

  constructor(trace: Trace, scores: About['scores']) {
    this.trace = trace;
    this.#scores = scores;
    const index = (node: TraceNode, parent?: TraceNode) => {
      this.#nodes.set(node.id, { node, parent });
      node.children.forEach((child) => index(child, node));
    };
    index(trace.tree);
    trace.events.forEach((event, place) => {
      const node = this.#nodes.get(event.node)?.node ?? trace.tree;
      const sentence = this.#sentence(event, node);
      // Arriving at a childless node, scoring it and leaving it are one step to a reader.
      const previous = this.steps.at(-1);
      if (previous?.node === node && !node.children.length) {
        previous.events = place + 1;
        previous.sentence = sentence || previous.sentence;
      } else this.steps.push({ node, sentence, isCutoff: event.event === 'cutoff', events: place + 1 });
    });
  }

  /** The nodes from the root down to this one. */
  pathTo(node: TraceNode): TraceNode[] {
    const parent = this.#nodes.get(node.id)?.parent;
    return [...(parent ? this.pathTo(parent) : []), node];
  }

  movesTo(node: TraceNode): Cell[] {
    return this.pathTo(node).flatMap(({ move }) => move ?? []);
  }

  knowledgeAt({ events }: Step) {
    const known = new Map<number, Knowledge>();
    const skip = ({ id, children }: TraceNode) => {
      known.set(id, { state: 'skipped' });
      children.forEach(skip);
    };
    for (const event of this.trace.events.slice(0, events)) {
      const node = this.#nodes.get(event.node)?.node;
      if (event.event === 'enter') known.set(event.node, { state: 'open', window: event });
      if (event.event === 'cutoff') node?.children.filter(({ visited }) => !visited).forEach(skip);
      if (event.event === 'improve') {
        const bound = node?.side === 'max' ? 'lower' : 'upper';
        known.set(event.node, { state: 'open', window: event, value: event.value, bound });
      }
      if (event.event === 'value') known.set(event.node, { state: 'done', ...event });
    }
    return known;
  }

  /** A value as short as can be, for a node of the tree. */
  label(value: number, bound: Bound = 'exact') {
    const plies = this.#pliesToWin(value);
    if (plies !== undefined) return `${SIGNS[bound]}${value > 0 ? 'W' : 'L'}${plies}`;
    return SIGNS[bound] + (Math.abs(value) < 10_000 ? String(value).replace('-', '−') : brief(value));
  }

  windowLabel({ alpha, beta }: Bounds) {
    return [`α ${alpha === null ? '−∞' : this.label(alpha)}`, `β ${beta === null ? '∞' : this.label(beta)}`];
  }

  #pliesToWin(value: number) {
    return Math.abs(value) > this.#scores.most_heuristic ? this.#scores.win - Math.abs(value) : undefined;
  }

  #worth(value: number | null) {
    const plies = this.#pliesToWin(value ?? 0);
    if (plies === undefined) return grouped(value ?? 0);
    return `a win for ${Number(value) > 0 ? 'MAX' : 'MIN'} in ${plies}`;
  }

  #sentence(event: TraceEvent, node: TraceNode): string {
    const [mover, opponent] = node.side === 'max' ? ['MAX', 'MIN'] : ['MIN', 'MAX'];
    const isRoot = node === this.trace.tree;
    const here = node.move ? `After ${node.move}, ` : 'Here ';
    switch (event.event) {
      case 'enter':
        if (isRoot) return `${mover} is to move. MAX wants a high value, and MIN a low one.`;
        return `${opponent} tries ${node.move ?? 'a move'}. Now ${mover} is to move.`;
      case 'leaf':
        if (!node.move) return `This leaf is worth ${this.#worth(event.value)}.`;
        if (this.#pliesToWin(event.value) !== undefined)
          return `${node.move} ends the game: ${opponent} has won.`;
        return `${here}the search looks no further. The evaluator scores the position ${this.#worth(event.value)}.`;
      case 'kill':
        return `${here}${mover} can make ${KILLS[event.level]} at ${event.move}. The kill rule takes that for ${this.#worth(event.value)}, and tries no move.`;
      case 'hash':
        return `${here}the hash table knows the position from another order of moves: ${HEDGES[event.bound]}${this.#worth(event.value)}.`;
      case 'improve': {
        const [end, moved] = node.side === 'max' ? [event.alpha, 'α'] : [event.beta, 'β'];
        const window = end === event.value ? `, and ${moved} now stands there` : '';
        return `${mover}’s best here so far is ${this.#worth(event.value)}${window}.`;
      }
      case 'cutoff':
        return this.#cutoff(event, node);
      case 'value': {
        const worth = HEDGES[event.bound] + this.#worth(event.value);
        if (isRoot)
          return `Done. The root is worth ${worth}${this.trace.pv[0] ? `, and MAX plays ${this.trace.pv[0]}` : ''}.`;
        if (node.children.length) return `${mover} is done here, and hands back ${worth}.`;
        return node.nodes > 1 ? `${here}${counted(node.nodes, 'position')}, not drawn, give ${worth}.` : '';
      }
    }
  }

  #cutoff({ alpha, beta, skipped }: Bounds & { skipped: number[] }, node: TraceNode) {
    const [low, high] = [`${this.#worth(alpha)} (α)`, `${this.#worth(beta)} (β)`];
    const why =
      node.side === 'max'
        ? `MAX can get ${low} here, but MIN can already hold the game to ${high} elsewhere, so MIN gains nothing by coming this way`
        : `MIN can hold this to ${high}, but MAX is already sure of ${low} elsewhere, so MAX gains nothing by coming this way`;
    const rest =
      skipped.length > 1 ? `${skipped.length} moves are` : skipped.length ? 'move is' : 'moves are';
    return `Cutoff: ${why}, and the remaining ${rest} skipped.`;
  }
}
