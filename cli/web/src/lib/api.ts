/** The server's routes and their types. `cli/src/studio/routes` is the other side. */
import type { Cell, Color, Stone } from './cells';
import { call, job } from './http';

export interface About {
  evaluators: { name: string; summary: string }[];
  classics: string[];
  strongest: string;
  levels: { name: string; player: string }[];
  rules: string[];
  sizes: number[];
  ramp: string[];
  /** A score beyond `most_heuristic` is a win, as many plies away as it falls short of `win`. */
  scores: { win: number; most_heuristic: number };
}

export interface Game {
  rule: string;
  size: number;
  /** Stones that were set up before the first move, and who makes that move. */
  black: string;
  white: string;
  first: string;
  moves: string;
  /** How many of the moves are on the board, if not all. */
  ply?: number;
}

export interface Position {
  game: Game;
  /** The game's moves, those still ahead included. */
  line: Cell[];
  ply: number;
  stones: Stone[];
  to_move: Color;
  result: Color | 'draw' | null;
  status: string;
  winning_row: Cell[];
  fouls: { cell: Cell; reason: string }[];
}

export interface Contender {
  player: string;
  weights?: string;
}

export interface Heat {
  evaluator: string;
  score: number;
  move: Cell | null;
  cells: { cell: Cell; score: number; shade: number; color: string }[];
}

export interface Term {
  name: string;
  value: number;
  cells: Cell[];
  count?: number;
  weight?: number;
  lines?: Cell[][];
}

export interface Explanation {
  cell: Cell | null;
  score: number;
  terms: Term[];
}

export interface Variation {
  move: Cell;
  score: number;
  win_in: number | null;
  proven: boolean;
  pv: Cell[];
}

export interface Report extends Variation {
  depth: number;
  nodes: number;
  time_ms: number;
  variations: Variation[];
}

export type Bound = 'exact' | 'lower' | 'upper';

/** An end that is null is infinite. */
export interface Bounds {
  alpha: number | null;
  beta: number | null;
}

export interface TraceNode {
  id: number;
  move: Cell | null;
  side: 'max' | 'min';
  visited: boolean;
  value: number | null;
  ending: 'leaf' | 'kill' | 'hash' | 'cutoff' | 'searched' | 'skipped';
  nodes: number;
  on_pv: boolean;
  children: TraceNode[];
}

export type TraceEvent = { node: number } & (
  | ({ event: 'enter' } & Bounds)
  | { event: 'leaf'; value: number }
  | { event: 'kill'; value: number; level: number; move: Cell | null }
  | { event: 'hash' | 'value'; value: number; bound: Bound }
  | ({ event: 'improve'; value: number } & Bounds)
  | ({ event: 'cutoff'; skipped: number[] } & Bounds)
);

export interface Trace {
  leaves: number;
  nodes: number;
  cutoffs: number;
  pruning: boolean;
  depth: number;
  plies_shown: number;
  truncated: boolean;
  pv: Cell[];
  tree: TraceNode;
  events: TraceEvent[];
}

/** A match so far, from the first player's side. */
export interface Standing {
  wins: number;
  draws: number;
  losses: number;
  /** With its 95% interval, which a clean sweep leaves open at one end. */
  elo: { value: number; error: number; low: number | null; high: number | null } | null;
}

export interface Solution {
  result: 'win' | 'no-win' | 'unknown';
  mode: 'vcf' | 'vct';
  line: Cell[];
  nodes: number;
}

export interface MoveReview {
  number: number;
  color: Color;
  move: Cell;
  best: Cell;
  black_win_rate: number;
  proved: boolean;
  mark: { kind: string; loses_game: boolean; proved: boolean; reason: string; line: Cell[] } | null;
}

/** One game of a file. */
export interface GameRecord {
  /** The main line. */
  game: Game;
  black: string | null;
  white: string | null;
  /** The root, which has no cell, comes first, and every other node after its parent. */
  nodes: { parent: number | null; cell: Cell | null; comment: string }[];
  /** All of it, to be sent back when it is saved. */
  sgf: string;
  warnings: string[];
  /** How many games the file holds. */
  games: number;
}

interface Opinions {
  game: Game;
  evaluators: Contender[];
  cell?: Cell;
}

interface Search {
  game: Game;
  player: string;
  time_ms: number;
  multipv?: number;
  seed?: number;
}

export const api = {
  about: call<undefined, About>('about'),
  position: call<Game, Position>('position'),
  heat: call<Opinions, { maps: Heat[]; verdict: string[] }>('heat'),
  explain: call<Opinions, Explanation[]>('explain'),
  weights: call<Opinions, (string | null)[]>('weights'),
  search: job<Search, Report>('search'),
  trace: job<{ game: Game; player: string; tree?: string; root?: string }, Trace>('trace'),
  match: job<{ game: Game; a: Contender; b: Contender; games: number }, Standing>('match'),
  solve: job<{ game: Game; mode: Solution['mode']; time_ms: number }, Solution>('solve'),
  review: job<{ game: Game; player: string }, { moves: MoveReview[] }, { total: number; latest: MoveReview }>(
    'review',
  ),
  open: (file: Blob, number: number, { rule, size }: Game) =>
    call<Blob, GameRecord>(`open/${number}/${rule}/${size}`)(file),
  save: call<{ game: Game; sgf?: string; added: string[]; format: string }, string>('save'),
};
