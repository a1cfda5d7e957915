/** Named weights, with their versions. In a player spec or a command, the table `mine` is `mine.toml`. */
import { t } from '../language';
import { readPlayer, writePlayer } from '../player';
import type { Contender } from '../types';
import { Collection, persist } from './store.svelte';

export interface Version {
  text: string;
  changed: number;
}

export interface Table extends Version {
  evaluator: string;
  /** Oldest first. */
  versions: Version[];
}

/** An edit after so long a pause starts a new version. */
const PAUSE_MS = 10 * 60_000;

export const tables = new Collection<Table>('table');

export const fileOf = (name: string) => `${name}.toml`;
export const tableIn = (word: string) => /^(.*)\.toml$/.exec(word)?.[1];
export const tableWords = () => tables.entries().map(([name]) => fileOf(name));

/** A name that fits in a player spec, a command and a link. */
export const tidyName = (text: string) =>
  text
    .replace(/[^\p{L}\p{N}_]+/gu, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 40) || 'mine';

/** Where the edits of a built-in evaluator go. */
export const usualName = (evaluator: string) => tidyName(`my-${evaluator}`);

export function freeName(name: string) {
  let free = name;
  for (let number = 2; tables.get(free); number++) free = `${name}-${number}`;
  return free;
}

export const withVersion = (table: Table, { text, changed }: Version = table): Table =>
  table.versions.some((it) => it.text === text)
    ? table
    : { ...table, versions: [...table.versions, { text, changed }] };

export function keepVersion(name: string) {
  const table = tables.get(name);
  if (table) void tables.set(name, withVersion(table));
}

/** For a slider or a key. */
export function editTable(name: string, evaluator: string, text: string) {
  const old = tables.get(name);
  const { versions = [] } = (old && Date.now() - old.changed > PAUSE_MS ? withVersion(old) : old) ?? {};
  void tables.set(name, { evaluator, text, changed: Date.now(), versions });
  persist();
}

/** What it replaces stays as a version. */
export function replaceTable(name: string, evaluator: string, text: string) {
  keepVersion(name);
  editTable(name, evaluator, text);
}

/** A player spec as the engine takes it, with the text of the table that it names. */
export function contenderOf(word: string): Contender {
  const { evaluator, searcher, options } = readPlayer(word);
  const name = tableIn(evaluator);
  if (name === undefined) return { player: word };
  const table = tables.get(name);
  if (!table) throw new Error(t('this browser has no table {name}: open its file in Tinker', { name }));
  const own = readPlayer(table.evaluator);
  const player = writePlayer({ ...own, searcher, options: { ...own.options, ...options } });
  return { player, weights: table.text, name };
}

export const wordOf = ({ player, name }: Contender) =>
  name === undefined ? player : writePlayer({ ...readPlayer(player), evaluator: fileOf(name) });
