import type { Bound, Bounds, TraceEvent, TraceNode, View } from '../../lib/types';

/** What is known of a node so far. */
export interface Knowledge {
  state: 'open' | 'done' | 'skipped';
  window?: Bounds;
  value?: number;
  bound?: Bound;
}

export const takesHighest = (node: TraceNode, view: View) => view === 'negamax' || node.side === 'max';

/**
 * Whether a child's value may be better for its parent than the truth. A child that was cut off says only that
 * it is no better than that, so it gives its parent nothing to be sure of.
 */
export function flatters(child: TraceEvent | undefined, parent: TraceNode, view: View) {
  const flattering = view === 'minimax' && parent.side === 'max' ? 'upper' : 'lower';
  return child?.event === 'value' && child.bound === flattering;
}

export function knowledgeAfter(events: TraceEvent[], nodeOf: (id: number) => TraceNode, view: View) {
  const known = new Map<number, Knowledge>();
  const skip = ({ id, children }: TraceNode) => {
    known.set(id, { state: 'skipped' });
    children.forEach(skip);
  };
  events.forEach((event, place) => {
    const node = nodeOf(event.node);
    if (event.event === 'enter') known.set(node.id, { state: 'open', window: event });
    if (event.event === 'cutoff') node.children.filter(({ visited }) => !visited).forEach(skip);
    if (event.event === 'improve' && !flatters(events[place - 1], node, view)) {
      const bound = takesHighest(node, view) ? 'lower' : 'upper';
      known.set(node.id, { state: 'open', window: event, value: event.value, bound });
    }
    if (event.event === 'value') known.set(node.id, { state: 'done', ...event });
  });
  return known;
}
