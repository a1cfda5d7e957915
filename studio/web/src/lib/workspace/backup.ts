/** The whole workspace as one file. Reading one only adds: of a game or a table that differs, both versions stay. */
import { t } from '../language';
import type { Try } from '../types';
import { answers, type Answers } from './answers';
import { folder } from './folder';
import { gameFiles, games, isBlank, type KeptGame } from './games';
import { allJobs, type Job } from './jobs';
import { notes } from './notes';
import { isSame, newId, persist, type Collection } from './store.svelte';
import { tables, withVersion, type Table } from './tables';
import { tries } from './tries';

const FORMAT = 'wuzi studio';
const VERSION = 1;

interface Backup {
  format: string;
  version: number;
  games: [string, KeptGame][];
  files: [string, string][];
  tables: [string, Table][];
  answers: [string, Answers][];
  tries: [string, Try][];
  jobs: [string, Job][];
  folder: [string, string][];
  notes: [string, string][];
}

export async function writeBackup() {
  const kept = games.entries().filter(([, game]) => !isBlank(game));
  const ids = new Set(kept.flatMap(([, { file }]) => file?.id ?? []));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    games: kept,
    files: await Promise.all(
      [...ids].map(async (id): Promise<[string, string]> => [id, await gameFiles.get(id)]),
    ),
    tables: tables.entries(),
    answers: answers.entries(),
    tries: tries.entries(),
    jobs: allJobs.entries(),
    folder: folder.entries(),
    notes: notes.entries(),
  } satisfies Backup);
}

const isText = (value: unknown) => typeof value === 'string';

/** A value that lacks these would stop the page at each start. */
const SHAPES = {
  games: (it: KeptGame) =>
    isText(it.game.moves) && [...it.edits, ...it.undone].every(({ line }) => line.every(isText)),
  files: isText,
  tables: (it: Table) => isText(it.evaluator) && [it, ...it.versions].every(({ text }) => isText(text)),
  answers: (it: Answers) => !!it.drafts && it.tries.every(({ marked }) => marked),
  tries: (it: Try) => isText(it.puzzle.id),
  jobs: (it: Job) => isText(it.kind) && !!it.request,
  folder: isText,
  notes: isText,
};

function parsed(text: string): Backup {
  let version: unknown;
  try {
    const backup = { tries: [], ...JSON.parse(text) };
    version = backup.format === FORMAT ? backup.version : undefined;
    const fits = ([name, isSound]: [string, (it: never) => boolean]) =>
      backup[name].every(([id, value]: [unknown, never]) => isText(id) && isSound(value));
    if (version === VERSION && Object.entries(SHAPES).every(fits)) return backup;
  } catch {
    // It is refused below.
  }
  throw new Error(
    Number(version) > VERSION
      ? t('this backup is of version {version}, and needs a newer studio', { version })
      : t('this file is no backup of the studio, or it is damaged'),
  );
}

function merge<T>(into: Collection<T>, entries: [string, T][], both: (mine: T, theirs: T, id: string) => T) {
  for (const [id, theirs] of entries) {
    const mine = into.get(id);
    if (!isSame(mine, theirs)) void into.set(id, mine === undefined ? theirs : both(mine, theirs, id));
  }
}

const workOf = ({ edits, names, opening, file }: KeptGame) => ({ edits, names, opening, file });

export async function readBackup(text: string) {
  const backup = parsed(text);
  for (const [id, bytes] of backup.files) await gameFiles.set(id, bytes);
  merge(games, backup.games, (mine, theirs) => {
    const id = newId();
    if (!games.entries().some(([, it]) => isSame(workOf(it), workOf(theirs))))
      void games.set(id, { ...theirs, id });
    return mine;
  });
  merge(tables, backup.tables, (mine, theirs) =>
    [...theirs.versions, theirs].reduce((table: Table, version) => withVersion(table, version), mine),
  );
  merge(answers, backup.answers, (mine, theirs) => ({
    ...mine,
    tries: [...mine.tries, ...theirs.tries.filter((it) => !mine.tries.some((own) => isSame(own, it)))],
  }));
  merge(tries, backup.tries, (mine) => mine);
  const ended = ([id, job]: [string, Job]): [string, Job] => [
    id,
    job.state === 'running' ? { ...job, state: 'stopped' } : job,
  ];
  merge(allJobs, backup.jobs.map(ended), (mine) => mine);
  for (const texts of ['folder', 'notes'] as const)
    merge({ folder, notes }[texts], backup[texts], (mine) => mine);
  persist();
  return { games: backup.games.length, tables: backup.tables.length, exercises: backup.answers.length };
}
