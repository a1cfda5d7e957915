/** The files that the course's commands read and write. Those that end in `.toml` are Tinker's tables. */
import { api } from '../api';
import { base64Of, textOf } from '../bytes';
import type { Output } from '../types';
import { Collection, persist } from './store.svelte';
import { fileOf, replaceTable, tableIn, tables } from './tables';

/** In base64. */
export const folder = new Collection<string>('folder');

export function readText(name: string) {
  const [table, bytes] = [tableIn(name), folder.get(name)];
  return table === undefined ? bytes && textOf(bytes) : tables.get(table)?.text;
}

export function readFile(name: string) {
  const text = tableIn(name) === undefined ? undefined : readText(name);
  return text === undefined ? folder.get(name) : base64Of(text);
}

export async function writeFile(name: string, file: string) {
  const table = tableIn(name);
  persist();
  if (table === undefined) return folder.set(name, file);
  // A table with a fault is kept too, to be mended.
  replaceTable(table, tables.get(table)?.evaluator ?? 'strings', textOf(file));
  const read = await api.read({ file }).catch(() => undefined);
  const now = tables.get(table);
  if (read && now) await tables.set(table, { ...now, evaluator: read.evaluator });
}

export interface Command {
  line: string;
  /** The lesson's own text for each file, until the reader has saved one. */
  given: Record<string, string>;
}

/** A command's output, with the names of the files that it has written. */
export type Printed = Omit<Output, 'files'> & { written: string[] };

export async function runCommand(
  { line, given }: Command,
  signal: AbortSignal,
  report: (it: Printed) => void,
) {
  const stems = line.split(/[^\p{L}\p{N}_-]+/u);
  const names = [...Object.keys(given), ...folder.entries().map(([name]) => name)];
  const files = Object.fromEntries(
    [...names, ...tables.entries().map(([name]) => fileOf(name))]
      .filter((name) => stems.includes(name.split(/[./]/)[0] ?? ''))
      .map((name) => [name, readFile(name) ?? base64Of(given[name] ?? '')]),
  );
  const written = new Map<string, Promise<void>>();
  function take({ files, ...output }: Output) {
    for (const [name, file] of Object.entries(files)) written.set(name, writeFile(name, file));
    return { ...output, written: [...written.keys()] };
  }
  const printed = take(await api.command({ line, files }, signal, (output) => report(take(output))));
  await Promise.all(written.values());
  return printed;
}
