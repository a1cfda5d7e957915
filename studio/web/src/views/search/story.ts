/** Tells a recorded search step by step. It searches nothing: every number is the trace's. */
import type { About, Bound, Bounds, Cell, Trace, TraceEvent, TraceNode } from '../../lib/types';
import { t } from '../../lib/language';
import { counted, grouped } from '../../lib/words';
import { flatters, knowledgeAfter, takesHighest } from './knowledge';

export interface Step {
  node: TraceNode;
  sentence: string;
  isCutoff: boolean;
  /** How many of the trace's events have happened. */
  events: number;
}

const SIGNS = { exact: '', lower: '≥', upper: '≤' };
const KILLS = ['', 'two open threes', 'an open four or a double threat', 'five'];

export const leavesOf = (node: TraceNode): TraceNode[] =>
  node.children.length ? node.children.flatMap(leavesOf) : [node];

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
      const sentence = this.#sentence(event, node, trace.events[place - 1]);
      // Arriving at a childless node, scoring it and leaving it are one step to a reader.
      const previous = this.steps.at(-1);
      if (previous?.node === node && !node.children.length) {
        previous.events = place + 1;
        previous.sentence = sentence || previous.sentence;
      } else this.steps.push({ node, sentence, isCutoff: event.event === 'cutoff', events: place + 1 });
    });
  }

  inRange(step: number) {
    return Math.max(0, Math.min(this.steps.length - 1, Math.trunc(step) || 0));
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
    const nodeOf = (id: number) => this.#nodes.get(id)?.node ?? this.trace.tree;
    return knowledgeAfter(this.trace.events.slice(0, events), nodeOf, this.trace.view);
  }

  /** A value for a node of the tree. It is never rounded, since a search turns on which of two is higher. */
  label(value: number, bound: Bound = 'exact') {
    const plies = this.#pliesToWin(value);
    if (plies !== undefined) return `${SIGNS[bound]}${value > 0 ? 'W' : 'L'}${plies}`;
    return SIGNS[bound] + String(value).replace('-', '−');
  }

  windowLabel({ alpha, beta }: Bounds) {
    return [`α ${alpha === null ? '−∞' : this.label(alpha)}`, `β ${beta === null ? '∞' : this.label(beta)}`];
  }

  #pliesToWin(value: number) {
    return Math.abs(value) > this.#scores.most_heuristic ? this.#scores.win - Math.abs(value) : undefined;
  }

  #worth(value: number | null, bound: Bound = 'exact'): string {
    if (bound === 'lower') return t('at least {worth}', { worth: this.#worth(value) });
    if (bound === 'upper') return t('at most {worth}', { worth: this.#worth(value) });
    const [plies, isWin] = [this.#pliesToWin(value ?? 0), Number(value) > 0];
    if (plies === undefined) return grouped(value ?? 0);
    const values = { plies: counted(plies, 'ply', 'plies'), side: isWin ? 'MAX' : 'MIN' };
    if (this.trace.view === 'minimax') return t('a win for {side} in {plies}', values);
    return isWin ? t('a win in {plies}', values) : t('a loss in {plies}', values);
  }

  #sentence(event: TraceEvent, node: TraceNode, previous?: TraceEvent): string {
    const { view, tree, pv } = this.trace;
    const [isRoot, isNegamax] = [node === tree, view === 'negamax'];
    const sides = isNegamax ? [t('The first side'), t('The second side')] : ['MAX', 'MIN'];
    const [mover, opponent] = node.side === (isNegamax ? tree.side : 'max') ? sides : sides.reverse();
    const worth = 'value' in event ? this.#worth(event.value, 'bound' in event ? event.bound : 'exact') : '';
    const words = { mover, opponent, worth, move: node.move ?? t('a move'), best: pv[0] };
    switch (event.event) {
      case 'enter':
        if (isRoot && isNegamax)
          return t('Every number is for the side to move, so both sides want a high one.');
        if (isRoot) return t('{mover} is to move. MAX wants a high value, and MIN a low one.', words);
        if (isNegamax)
          return t('{opponent} tries {move}. For the other side, α and β are negated and swapped.', words);
        return t('{opponent} tries {move}. Now {mover} is to move.', words);
      case 'leaf':
        if (!node.move) return t('This leaf is worth {worth}.', words);
        if (this.#pliesToWin(event.value) !== undefined) return t('{move} ends the game: {worth}.', words);
        return t(
          'After {move}, the search looks no further. The evaluator scores the position {worth}.',
          words,
        );
      case 'kill':
        return t(
          'After {move}, {threat} can be made at {cell}. The kill rule takes that for {worth}, and tries no move.',
          {
            ...words,
            threat: t(KILLS[event.level] ?? ''),
            cell: event.move,
          },
        );
      case 'hash':
        return t(
          'After {move}, the hash table knows the position from another order of moves: {worth}.',
          words,
        );
      case 'improve': {
        const [end, letter] = takesHighest(node, view) ? [event.alpha, 'α'] : [event.beta, 'β'];
        if (flatters(previous, node, view))
          return t(
            '{mover} gets no better than {worth} from that move, and is sure of as much elsewhere.',
            words,
          );
        const found = isNegamax
          ? t('Negated, that is {worth}: the best here so far.', words)
          : t('{mover}’s best here so far is {worth}.', words);
        return end === event.value ? `${found} ${t('{letter} now stands there.', { letter })}` : found;
      }
      case 'cutoff':
        return this.cutoff(event, node);
      case 'value':
        if (isRoot && pv[0]) return t('Done. The root is worth {worth}, and the best move is {best}.', words);
        if (isRoot) return t('Done. The root is worth {worth}.', words);
        if (node.children.length) return t('{mover} is done here, and hands back {worth}.', words);
        if (node.nodes === 1) return '';
        return t('After {move}, {positions}, not drawn, give {worth}.', {
          ...words,
          positions: counted(node.nodes, 'position'),
        });
    }
  }

  /** Why a node's remaining moves are skipped. */
  cutoff({ alpha, beta }: Bounds, node: TraceNode) {
    const ends = { alpha: this.#worth(alpha), beta: this.#worth(beta) };
    if (this.trace.view === 'negamax')
      return t(
        'Cutoff: the mover can get {alpha} (α) here, but its opponent can already hold it to {beta} (β) elsewhere, so the remaining moves are skipped.',
        ends,
      );
    return node.side === 'max'
      ? t(
          'Cutoff: MAX can get {alpha} (α) here, but MIN can already hold the game to {beta} (β) elsewhere. MIN gains nothing by coming this way, so the remaining moves are skipped.',
          ends,
        )
      : t(
          'Cutoff: MIN can hold this to {beta} (β), but MAX is already sure of {alpha} (α) elsewhere. MAX gains nothing by coming this way, so the remaining moves are skipped.',
          ends,
        );
  }
}
