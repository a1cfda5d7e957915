/** The games that the user has worked on, in the browser's database. */
import { createStore, del, entries, set, update } from 'idb-keyval';
import { api } from '../api';
import { GameDocument, newId, type Contents, type Findings, type Source } from './document.svelte';

/** A record is not stored, but read again from its file. */
interface Stored extends Omit<Contents, 'record'> {
  title: string;
  changed: number;
  /** New at each write, so that a tab notices another's. */
  stamp: string;
  source?: Source;
  reviews: Findings[];
  side?: string;
}

/** The version is in the name, so that a page which stores other shapes never reads these. */
const store = createStore('wuzi.1', 'games');

export class Library {
  /** The latest first. */
  games = $state.raw<[id: string, Stored][]>([]);
  /** Whether the last write failed, as in a private window or on a full disk. */
  isFailing = $state(false);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  #open = new Map<string, { document: GameDocument; stamp?: string }>();
  #writes: Promise<unknown> = Promise.resolve();

  async refresh() {
    await this.#writes;
    const games = await (async () => entries<string, Stored>(store))().catch(() => this.games);
    this.games = games.toSorted(([, a], [, b]) => b.changed - a.changed);
  }

  /** Lets the browser's history find it again. It is stored only once it is worked on. */
  add(document: GameDocument, stamp = this.#open.get(document.id)?.stamp) {
    this.#open.set(document.id, { document, stamp });
    return document;
  }

  async find(id: string) {
    const stored = this.games.find(([known]) => known === id)?.[1];
    if (this.#open.has(id) || !stored) return this.#open.get(id)?.document;
    const { source, game, part, rule, edits, reviews, side, stamp } = stored;
    const record = source && (await api.open(source.file, source.number, game.size, rule));
    const document = new GameDocument({ game, part, rule, edits, record }, source, id);
    return this.add(Object.assign(document, { reviews, side }), stamp);
  }

  /** Another game of the same file, if it has been opened before. */
  async sibling({ id, number }: Source) {
    const open = [...this.#open.values()].map(({ document }) => [document.id, document] as const);
    const found = [...open, ...this.games].find(
      ([, { source }]) => source?.id === id && source.number === number,
    );
    return found && this.find(found[0]);
  }

  /** If another tab has changed the same game meanwhile, this one's becomes a game of its own. */
  keep(document: GameDocument) {
    const { title, source, reviews, side } = document;
    const { game, part, rule, edits } = document.contents;
    const stored = {
      game,
      part,
      rule,
      edits,
      title,
      source,
      reviews,
      side,
      changed: Date.now(),
      stamp: newId(),
    };
    const write = async () => {
      const known = this.#open.get(document.id)?.stamp;
      let isOurs = true;
      await update<Stored>(
        document.id,
        (old) => (old && old.stamp !== known ? ((isOurs = false), old) : stored),
        store,
      );
      if (!isOurs) await set((document.id = newId()), stored, store);
      this.add(document, stored.stamp);
    };
    const written = this.#writes.then(write).then(
      () => true,
      () => false,
    );
    this.#writes = written.then((ok) => (this.isFailing = !ok));
    return written;
  }

  async remove(id: string) {
    await this.#writes.then(() => del(id, store));
    await this.refresh();
  }
}
