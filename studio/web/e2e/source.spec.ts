/** What needs no browser. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import type { Trace, TraceNode } from '../src/lib/types';
import { knowledgeAfter } from '../src/views/search/knowledge';
import { wuzi } from './studio';

const SOURCE = join(import.meta.dirname, '../src');

test('every message has its Chinese, with the same values', () => {
  const chinese: Record<string, string> = JSON.parse(readFileSync(join(SOURCE, 'lib/zh.json'), 'utf8'));
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(ts|svelte)$/.test(name),
  );
  const source = files.map((name) => readFileSync(join(SOURCE, name), 'utf8')).join();
  const messages = [...source.matchAll(/\bt\(\s*'([^']*)'/g)].map(([, english = '']) => english);
  expect(messages.length).toBeGreaterThan(200);
  expect(messages.filter((english) => !chinese[english])).toEqual([]);
  const names = (text: string) => new Set(text.match(/\{\w+\}/g));
  for (const [english, translation] of Object.entries(chinese))
    expect(names(translation), english).toEqual(names(english));
});

test('every label of every step is true of the minimax value', () => {
  let seed = 1;
  const roll = (limit: number) => (seed = (seed * 48271) % 0x7fffffff) % limit;
  const grow = (depth: number): string =>
    depth && roll(6)
      ? `(${Array.from({ length: 1 + roll(3) }, () => grow(depth - 1)).join(' ')})`
      : `${roll(19) - 9}`;
  const within = (node: TraceNode): TraceNode[] => [node, ...node.children.flatMap(within)];

  const untrue = [];
  for (const tree of [
    '(3 (((2 -9) (1 -8))))',
    ...Array.from({ length: 60 }, () => `(${grow(4)} ${grow(4)})`),
  ]) {
    for (const view of ['minimax', 'negamax'] as const) {
      const trace = (search: string): Trace =>
        wuzi('trace', '--tree', tree, '--view', view, '--search', search, '--max-nodes', '999');
      const [truth, pruned] = [within(trace('minimax').tree), trace('alphabeta')];
      const nodes = within(pruned.tree);
      for (let count = 1; count <= pruned.events.length; count++) {
        for (const [id, { value, bound }] of knowledgeAfter(
          pruned.events.slice(0, count),
          (id) => nodes[id],
          view,
        )) {
          const gap = value === undefined ? 0 : Number(truth[id].value) - value;
          if ((gap > 0 && bound !== 'lower') || (gap < 0 && bound !== 'upper'))
            untrue.push({ tree, view, count, id });
        }
      }
    }
  }
  expect(untrue.slice(0, 3)).toEqual([]);
});
