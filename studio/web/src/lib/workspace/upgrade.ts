/** Takes over what version 1 of the storage holds. That stays as it is, and each value is taken once. */
import { createStore, entries } from 'idb-keyval';
import { fileAsBase64 } from '../bytes';
import type { Edit, Game, MoveReview } from '../types';
import { gameFiles, games } from './games';
import { allJobs, type Job } from './jobs';
import { editTable, tables, usualName } from './tables';

interface FirstGame {
  game: Game;
  part?: number;
  rule?: string;
  edits: Edit[];
  changed: number;
  source?: { id: string; name: string; file: Blob; number: number };
  reviews: { rule: string; part?: number; line: string[]; total: number; moves: MoveReview[] }[];
  side?: string;
}

async function takeGame([id, { game, part, rule, edits, changed, source, reviews, side }]: [
  string,
  FirstGame,
]) {
  if (games.knows(id)) return;
  if (source) await gameFiles.set(source.id, await fileAsBase64(source.file));
  for (const [index, { rule, part, line, total, moves }] of reviews.entries()) {
    const review: Job<'review'> = {
      kind: 'review',
      request: { game: { ...game, rule, moves: line.join(''), ply: undefined }, player: '', part },
      run: '',
      state: moves.length < total ? 'stopped' : 'done',
      progress: moves.map((latest) => ({ done: moves.length, total, latest, better: [latest.best] })),
    };
    void allJobs.set(`game/${id}/review/${index}`, review);
  }
  const file = source && { id: source.id, name: source.name, number: source.number, rule };
  await games.set(id, { id, changed, game, part, file, edits, given: edits.length, undone: [], side });
}

async function takeGames() {
  await Promise.allSettled((await entries<string, FirstGame>(createStore('wuzi.1', 'games'))).map(takeGame));
}

async function takeWeights() {
  const texts: Record<string, string> = JSON.parse(localStorage.getItem('wuzi.1.weights') ?? '{}');
  for (const [evaluator, text] of Object.entries(texts))
    if (!tables.knows(usualName(evaluator))) editTable(usualName(evaluator), evaluator, text);
}

/** What fails is tried again at the next start. */
export const upgrade = () => Promise.allSettled([takeGames(), takeWeights()]);
