/**
 * All that a person has opened, made or started, by key, and the same in every tab. A write shows at once.
 * The database takes a moment, so until it has a value, a journal in `localStorage` holds it for a reload.
 */
import { createStore, entries, get, update } from 'idb-keyval';
import { SvelteMap } from 'svelte/reactivity';

/** The version is in the name, so that a page which stores other shapes never reads these. */
export const NAME = 'wuzi.2';
const JOURNAL = `${NAME}.journal.`;

/** Of two writes, the one with the higher stamp stands. One with no value is a removal. */
interface Entry {
  stamp: number;
  value?: unknown;
}

const database = createStore(NAME, 'workspace');
const known = new SvelteMap<string, Entry>();
const tabs = new BroadcastChannel(NAME);
const listeners: ((key: string, isForeign: boolean) => void)[] = [];

/** Whether the last write failed, as in a private window or on a full disk. */
export const storage = $state({ isFailing: false });

function adopt(key: string, entry: Entry | undefined, isForeign = true) {
  if (!entry || entry.stamp <= (known.get(key)?.stamp ?? 0)) return;
  known.set(key, entry);
  for (const listener of listeners) listener(key, isForeign);
}

tabs.onmessage = ({ data: [key, entry] }) => adopt(key, entry);

/** Storage may be off or full, and the page works on without it. */
function attempt<T>(work: () => T) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

async function commit(key: string, entry: Entry, text: string) {
  try {
    await update<Entry>(key, (old) => (old && old.stamp > entry.stamp ? old : entry), database);
    storage.isFailing = false;
    attempt(() => localStorage.getItem(JOURNAL + key) === text && localStorage.removeItem(JOURNAL + key));
  } catch {
    storage.isFailing = true;
  }
}

function write(key: string, value: unknown) {
  const text = JSON.stringify({ stamp: Math.max(Date.now(), (known.get(key)?.stamp ?? 0) + 1), value });
  const entry: Entry = JSON.parse(text);
  attempt(() => localStorage.setItem(JOURNAL + key, text));
  tabs.postMessage([key, entry]);
  const written = commit(key, entry, text);
  adopt(key, entry, false);
  return written;
}

export async function loadStore() {
  for (const [name, text] of attempt(() => Object.entries<string>(localStorage)) ?? []) {
    const entry = name.startsWith(JOURNAL) && attempt((): Entry => JSON.parse(text));
    if (!entry) continue;
    adopt(name.slice(JOURNAL.length), entry);
    void commit(name.slice(JOURNAL.length), entry, text);
  }
  try {
    for (const [key, entry] of await entries<string, Entry>(database)) adopt(key, entry);
  } catch {
    storage.isFailing = true;
  }
}

let hasAsked = false;

/** Asks the browser never to drop the storage by itself. Some put that to the user, so it waits for real work. */
export function persist() {
  if (!hasAsked) void navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/** The values of one kind. They are plain JSON, and are replaced, never changed. */
export class Collection<T> {
  readonly #prefix: string;

  constructor(kind: string) {
    this.#prefix = `${kind}/`;
  }

  get = (id: string) => known.get(this.#prefix + id)?.value as T | undefined;
  set = (id: string, value: T) => write(this.#prefix + id, value);
  remove = (id: string) => write(this.#prefix + id, undefined);
  /** Whether it was ever there, even if it has been removed. */
  knows = (id: string) => known.has(this.#prefix + id);

  /** Those whose ids start like this. */
  entries(start = '') {
    const ids = [...known.keys()].filter((key) => key.startsWith(this.#prefix + start));
    return ids.toSorted().flatMap((key): [string, T][] => {
      const value = known.get(key)?.value as T | undefined;
      return value === undefined ? [] : [[key.slice(this.#prefix.length), value]];
    });
  }

  /** Reads the database, for a write whose news may still be on its way from another tab. */
  async refresh(id: string) {
    const read = async () => get<Entry>(this.#prefix + id, database);
    adopt(this.#prefix + id, await read().catch(() => undefined));
  }

  onchange(listener: (id: string, isForeign: boolean) => void) {
    listeners.push(
      (key, isForeign) => key.startsWith(this.#prefix) && listener(key.slice(this.#prefix.length), isForeign),
    );
  }
}

export const newId = () => Math.random().toString(36).slice(2, 10);

export const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
