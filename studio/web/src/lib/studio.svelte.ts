import { api } from './api';
import { other } from './cells';
import { GameDocument, treeOf, type Contents, type Source } from './games/document.svelte';
import { Library } from './games/library.svelte';
import { continued, holds, shared, withEdit } from './games/tree';
import { Kept } from './kept.svelte';
import { language, t, type Language } from './language';
import { NEW_GAME, readLink, writeLink, type Settings, type View } from './link';
import type { About, Cell, Edit, Game, Opened, Shown } from './types';
import { messageOf, named } from './words';

/** What an entry of the browser's history knows beside its URL. */
interface Entry {
  id: string;
  part?: number;
}

const exchanged = (side?: string) => (side === 'black' || side === 'white' ? other(side) : side);

/**
 * What all views share: the open game, its position, and each view's settings. The URL mirrors them. The page
 * knows no rule: every change goes to the engine, and only what the engine accepts is shown.
 */
export class Studio {
  readonly library = new Library();
  about: About;
  view = $state<View>('play');
  document: GameDocument;
  position: Shown;
  /** Why the last change was refused. */
  problem = $state('');
  #settings = new Kept<Partial<Record<View, Settings>>>('settings', {});
  #refusedLink?: string;
  #changes = Promise.resolve(true);

  private constructor(about: About, position: Shown) {
    this.about = $state.raw(about);
    this.position = $state.raw(position);
    this.document = $state.raw(this.library.add(new GameDocument({ game: position.game, edits: [] })));
  }

  static async start() {
    const studio = new Studio(...(await Promise.all([api.about(), api.position(NEW_GAME)])));
    await studio.library.refresh();
    await studio.followHistory(true);
    return studio;
  }

  get game() {
    return this.position.game;
  }

  get settings(): Settings {
    return this.#settings.value[this.view] ?? {};
  }

  linkTo(view: View) {
    // A step belongs to a position, which may have changed since.
    const step = view === this.view ? this.settings.step : undefined;
    const side = view === 'play' ? this.document.side : undefined;
    return writeLink({ view, game: this.game, settings: { ...this.#settings.value[view], step, side } });
  }

  /** A link is a new game. Back and Forward return to a game as it was left, and a reload to its URL. */
  followHistory(isLoad = false) {
    const [hash, entry]: [string, Entry | null] = [location.hash, history.state];
    const follow = async () => {
      const { view, game, side, settings, hasGame } = readLink(hash);
      this.view = view;
      const known = entry && (await this.library.find(entry.id));
      const document = known || (hasGame ? new GameDocument({ game, edits: [] }) : this.document);
      const asLinked = isLoad && document.contents.game.rule === game.rule;
      await this.#show(document, { ...document.contents, ...(asLinked && { game, part: entry?.part }) });
      if (!known || isLoad) document.side = side ?? document.side;
      this.#settings.value = { ...this.#settings.value, [view]: settings };
      this.#writeUrl('replaceState');
    };
    return this.#inTurn(follow, (cause) => t('This link cannot be opened: {cause}', { cause }));
  }

  goToView(view: View, settings: Settings = {}) {
    return this.#inTurn(async () => {
      this.#settings.value = {
        ...this.#settings.value,
        [view]: { ...this.#settings.value[view], step: undefined, ...settings },
      };
      this.view = view;
      this.#writeUrl('pushState');
    });
  }

  set(settings: Settings) {
    this.#settings.value = { ...this.#settings.value, [this.view]: { ...this.settings, ...settings } };
    this.#writeUrl('replaceState');
  }

  takeSide(side: string) {
    this.document.side = side;
    this.#writeUrl('replaceState');
  }

  speak(chosen: Language) {
    language.current = chosen;
    return this.#inTurn(async () => {
      [this.about, this.position] = await Promise.all([api.about(), api.position(this.game)]);
    });
  }

  /** Opens another game. The browser's Back button returns to this one. */
  open(make: () => Promise<GameDocument | undefined>) {
    return this.#inTurn(async () => {
      const document = await make();
      if (!document) return;
      await this.#show(document, document.contents);
      this.#writeUrl('pushState');
    });
  }

  openGame(game: Game, side?: string) {
    return this.open(async () => Object.assign(new GameDocument({ game, edits: [] }), { side }));
  }

  openFile(source: Source) {
    return this.open(async () => {
      const known = await this.library.sibling(source);
      if (known) return known;
      const record = await api.open(source.file, source.number, this.game.size);
      const document = new GameDocument({ game: record.game, record, edits: [] }, source);
      // A pasted game has no other copy.
      if (!source.name) void this.library.keep(this.library.add(document));
      return document;
    });
  }

  /** A new game under an opening rule, or under none. */
  begin(openingRule?: string, rule = this.game.rule, size = this.game.size) {
    const [game, { side, contents }] = [{ ...NEW_GAME, rule, size }, this.document];
    return this.open(async () => {
      const opening = openingRule ? await api.opening({ game, steps: openingRule }) : undefined;
      const document = new GameDocument({ game, edits: [], opening });
      return Object.assign(document, { side: contents.opening?.swapped ? exchanged(side) : side });
    });
  }

  /** Goes on with the opening, unless it has moved on while the step was being chosen. */
  stepOpening(asked: Opened, step: () => Promise<Opened>) {
    return this.#change(async (contents) => {
      if (contents.opening !== asked) return;
      const opening = await step();
      const edits = withEdit(contents.edits, { kind: 'promote', line: opening.moves });
      const game = { ...this.game, moves: opening.moves.join(''), ply: undefined };
      return { ...contents, opening, edits, game };
    });
  }

  restart(size = this.game.size) {
    return this.begin(this.document.contents.opening?.steps.split(' ')[0], this.game.rule, size);
  }

  /** Shows a line, which is added to the game if it is new. `pick` waits its turn, so quick clicks all count. */
  turnTo(
    pick: (position: Shown) => [line: Cell[], ply: number] | undefined,
    kind: 'add' | 'promote' = 'add',
  ) {
    return this.#change(async (contents) => {
      const [line, ply] = pick(this.position) ?? [];
      if (!line) return;
      const changesNothing = kind === 'add' && holds(this.document.tree, line);
      const edits = changesNothing
        ? contents.edits
        : withEdit(contents.edits, { kind, line, part: contents.part });
      return { ...contents, edits, game: { ...this.game, moves: line.join(''), ply } };
    });
  }

  /** Plays on from the position shown, as far as the first `steps` of these moves. */
  play(cells: Cell[], steps = cells.length) {
    return this.turnTo(({ line, ply }) => {
      const moves = [...line.slice(0, ply), ...cells];
      return [
        shared(moves, line) === moves.length ? line : continued(this.document.tree, moves),
        ply + steps,
      ];
    });
  }

  goTo(target: (ply: number) => number) {
    return this.turnTo(({ line, ply }) => {
      const next = Math.max(0, Math.min(line.length, target(ply)));
      return next === ply ? undefined : [line, next];
    });
  }

  /** Goes to a stretch between two set-ups; with no `part`, to the last. */
  goToPart(part: number | undefined, ply?: number) {
    return this.#change(async (contents) => {
      const game = (part === undefined ? contents.record : contents.record?.earlier[part])?.game;
      const moves = continued(treeOf({ ...contents, part }), []).join('');
      return game && { ...contents, part, game: { ...game, moves, ply } };
    });
  }

  /** Changes the game at the end of these moves. */
  edit(line: Cell[], kind: { kind: 'delete' | 'promote' } | { kind: 'comment'; text: string }) {
    return this.#change(async (contents) => {
      const edits = withEdit(contents.edits, { ...kind, line, part: contents.part } satisfies Edit);
      if (kind.kind !== 'delete') return { ...contents, edits };
      const moves = continued(treeOf({ ...contents, edits }), line.slice(0, -1)).join('');
      return { ...contents, edits, game: { ...contents.game, moves, ply: line.length - 1 } };
    });
  }

  /** A file is read again, since the rule decides where its lines end. */
  changeRule(rule: string) {
    const change = async (contents: Contents) => {
      const { source } = this.document;
      if (!source) return { ...contents, rule, game: { ...contents.game, rule } };
      const record = await api.open(source.file, source.number, this.game.size, rule);
      return { record, rule, edits: contents.edits, game: record.game };
    };
    return this.#change(change, (cause) =>
      t('The rule stays, since under {rule} this game could not have been played: {cause}', {
        rule: named(rule),
        cause,
      }),
    );
  }

  undo = () => this.#travel('past', 'future');
  redo = () => this.#travel('future', 'past');

  #travel(from: 'past' | 'future', to: 'past' | 'future') {
    return this.#inTurn(async () => {
      const { document } = this;
      const [before, after] = [document.contents, document[from].at(-1)];
      if (!after) return;
      await this.#show(document, after);
      [document[from], document[to]] = [document[from].slice(0, -1), [...document[to], before]];
      void this.library.keep(document);
      this.#writeUrl('replaceState');
    });
  }

  #change(
    change: (contents: Contents) => Promise<Contents | undefined>,
    explain?: (cause: string) => string,
  ) {
    return this.#inTurn(async () => {
      const { document } = this;
      const before = document.contents;
      const after = await change(before);
      if (!after) return;
      await this.#show(document, after);
      if (after.edits !== before.edits || after.rule !== before.rule) {
        // The letters of one comment are undone together.
        const isTyping =
          after.edits.at(-1)?.kind === 'comment' &&
          after.edits.length === before.edits.length &&
          after.rule === before.rule;
        [document.past, document.future] = [isTyping ? document.past : [...document.past, before], []];
        void this.library.keep(document);
      }
      this.#writeUrl('replaceState');
    }, explain);
  }

  /** Nothing changes unless the engine accepts the line. A line from a link joins the tree here. */
  async #show(document: GameDocument, contents: Contents) {
    const isShown = document === this.document && contents.game === this.game;
    const position = isShown ? this.position : await api.position(contents.game);
    if (!contents.opening?.swapped !== !document.contents.opening?.swapped)
      document.side = exchanged(document.side);
    document.contents = { ...contents, game: position.game };
    if (!holds(document.tree, position.line)) {
      const edits = withEdit(contents.edits, { kind: 'add', line: position.line, part: contents.part });
      document.contents = { ...document.contents, edits };
    }
    [this.document, this.position] = [this.library.add(document), position];
  }

  #writeUrl(entry: 'replaceState' | 'pushState') {
    // A link that could not be opened has no entry of ours, and stays in the history to be mended.
    const isDamaged = entry === 'replaceState' && !history.state && location.hash === this.#refusedLink;
    const state: Entry = { id: this.document.id, part: this.document.part };
    try {
      history[isDamaged ? 'pushState' : entry](state, '', this.linkTo(this.view));
    } catch {
      // Browsers ration these calls, and a held key can run out. The next change catches up.
    }
  }

  /** Changes wait for each other, so that quick clicks all count, in order. */
  #inTurn(work: () => Promise<void>, explain = (cause: string) => cause) {
    this.#changes = this.#changes.then(work).then(
      () => ((this.problem = ''), true),
      (error) => ((this.problem = explain(messageOf(error))), (this.#refusedLink = location.hash), false),
    );
    return this.#changes;
  }
}
