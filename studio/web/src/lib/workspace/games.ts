/** A game is one value. Only the bytes of its file lie apart, since they never change and may be large. */
import { createStore, del, get, set } from 'idb-keyval';
import { t } from '../language';
import type { Contender, Edit, Game, Orientation } from '../types';
import { Collection, NAME, newId, storage } from './store.svelte';

/** The file that a game came from, and how it is read. */
export interface Origin {
  /** Of its bytes, which the games of one file share. */
  id: string;
  name: string;
  /** Which of its games, from 1. */
  number: number;
  /** These are the user's, in place of the file's. */
  rule?: string;
  encoding?: string;
  orientation?: Orientation;
}

export interface Names {
  black?: string;
  white?: string;
}

/** A game clock for people. */
export interface Clock {
  /** Minutes for the game, and seconds more for each move, as in `5+3`. */
  control: string;
  /** Milliseconds less the increments, by the colour that each person held at the start. */
  used: Record<string, number | undefined>;
}

export interface KeptGame {
  id: string;
  /** When it was opened, or last worked on. */
  changed: number;
  /** The line that was last on the board. */
  game: Game;
  /** Which of the file's earlier parts that lies in; none for the last. */
  part?: number;
  file?: Origin;
  /** Its tree is the file's after these. */
  edits: Edit[];
  /** How many of them it came with. They cannot be undone. */
  given: number;
  undone: Edit[];
  /** In place of the file's. */
  names?: Names;
  /** An opening rule, and its steps so far. */
  opening?: string;
  /** In Play: the colour that the user held at the start, or `both`. */
  side?: string;
  opponent?: Contender;
  clock?: Clock;
  /** Worked out from the rest, so that a list of games need not read their files. */
  summary?: Names & { main: Game; yours?: string; result?: string; games?: number };
}

export const games = new Collection<KeptGame>('game');

export const movesOf = ({ moves }: Game): string[] => moves.match(/pass|\D\d+/g) ?? [];

export function newGame(game: Game, more: Partial<KeptGame> = {}): KeptGame {
  const edits: Edit[] = game.moves ? [{ kind: 'add', line: movesOf(game) }] : [];
  return { id: newId(), changed: Date.now(), game, edits, given: edits.length, undone: [], ...more };
}

export const isBlank = ({ game, file, edits, undone, names, opening }: KeptGame) =>
  !(game.black || game.white || file || edits.length || undone.length || names || opening?.includes(' '));

/** A name for the game, and for its file. */
export function titleOf({ file, summary, game }: KeptGame) {
  const players = [summary?.black, summary?.white].filter(Boolean).join(' - ');
  const moves = movesOf(summary?.main ?? game).slice(0, 4);
  const name = file?.name.replace(/\.\w{1,4}$/, '') || players || moves.join('') || 'wuzi';
  return Number(summary?.games) > 1 ? `${name}-${file?.number}` : name;
}

const database = createStore(`${NAME}.files`, 'files');
/** Those that the database has refused. */
const unkept = new Map<string, string>();

/** In base64. */
export const gameFiles = {
  async get(id: string) {
    const bytes = unkept.get(id) ?? (await get<string>(id, database));
    if (bytes === undefined) throw new Error(t('the browser no longer has this game’s file'));
    return bytes;
  },
  async set(id: string, bytes: string) {
    try {
      await set(id, bytes, database);
    } catch {
      unkept.set(id, bytes);
      storage.isFailing = true;
    }
  },
  remove: async (id: string) => unkept.delete(id) || del(id, database),
};
