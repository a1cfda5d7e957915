import { api } from './api';
import type { About, Cell, Game, Shown } from './types';
import { messageOf } from './http';
import { Kept } from './kept.svelte';
import { NEW_GAME, readLink, writeLink, type Settings, type View } from './link';

/**
 * What all views share, and the URL mirrors. The page knows no rule: every change of the game goes to the
 * server, and only what the server accepts is shown.
 */
export class Studio {
  readonly about: About;
  view = $state<View>('play');
  position: Shown;
  /** Why the last change was refused. */
  problem = $state('');
  #settings = new Kept<Partial<Record<View, Settings>>>('settings', {});
  #changes = Promise.resolve(true);

  private constructor(about: About, position: Shown) {
    this.about = about;
    this.position = $state.raw(position);
  }

  static async start() {
    const studio = new Studio(...(await Promise.all([api.about(undefined), api.position(NEW_GAME)])));
    await studio.follow(location.hash);
    return studio;
  }

  get game() {
    return this.position.game;
  }

  get settings(): Settings {
    return this.#settings.value[this.view] ?? {};
  }

  /** Another view keeps its settings, but for those that were about a position which may have changed since. */
  linkTo(view: View) {
    const kept = this.#settings.value[view] ?? {};
    const afresh = { ...kept, step: undefined, side: kept.side === 'both' ? kept.side : undefined };
    return writeLink({ view, game: this.game, settings: view === this.view ? kept : afresh });
  }

  follow(hash: string) {
    return this.#inTurn(async () => {
      const { view, game, settings } = readLink(hash);
      try {
        this.position = await api.position(game);
      } finally {
        this.#settings.value = { ...this.#settings.value, [view]: settings };
        this.view = view;
      }
    }, 'This link cannot be opened: ');
  }

  set(settings: Settings) {
    this.#settings.value = { ...this.#settings.value, [this.view]: { ...this.settings, ...settings } };
    this.#writeUrl('replaceState');
  }

  /** Changes the game, and says whether it did. The browser's Back button undoes a `pushState`. */
  change(
    edit: (position: Shown) => Partial<Game> | undefined,
    entry: 'replaceState' | 'pushState' = 'replaceState',
  ) {
    return this.#inTurn(async () => {
      const changes = edit(this.position);
      if (!changes) return;
      this.position = await api.position({ ...this.game, ...changes });
      this.#writeUrl(entry);
    });
  }

  /** Plays on from the position shown. The moves that lay ahead stay if these are the same. */
  play(...cells: Cell[]) {
    return this.change(({ line, ply }) => {
      const follows = cells.every((cell, index) => cell === line[ply + index]);
      return {
        moves: (follows ? line : [...line.slice(0, ply), ...cells]).join(''),
        ply: ply + cells.length,
      };
    });
  }

  goTo(target: (ply: number) => number) {
    return this.change(({ line, ply }) => {
      const next = Math.max(0, Math.min(line.length, target(ply)));
      return next === ply ? undefined : { ply: next };
    });
  }

  restart(size = this.game.size) {
    return this.change(({ game }) => ({ ...NEW_GAME, rule: game.rule, size, ply: undefined }), 'pushState');
  }

  #writeUrl(entry: 'replaceState' | 'pushState') {
    try {
      history[entry](null, '', this.linkTo(this.view));
    } catch {
      // Browsers ration these calls, and a held key can run out. The next change catches up.
    }
  }

  /** Changes wait for each other, so that quick clicks all count, in order. */
  #inTurn(work: () => Promise<void>, preface = '') {
    this.#changes = this.#changes.then(work).then(
      () => ((this.problem = ''), true),
      (error) => ((this.problem = preface + messageOf(error)), false),
    );
    return this.#changes;
  }
}
