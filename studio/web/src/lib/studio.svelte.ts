import { api } from './api';
import { fileAsBase64 } from './bytes';
import { OpenGame } from './games/open.svelte';
import { holds } from './games/tree';
import { turned, turnJobs, type Symmetry } from './games/turning';
import { t } from './language';
import { NEW_GAME, readLink, writeLink, type Settings, type View } from './link';
import type { About, Cell, Game } from './types';
import { messageOf, named } from './words';
import { gameFiles, games, isBlank, movesOf, newGame, type KeptGame } from './workspace/games';
import { jobs, resumeJobs } from './workspace/jobs';
import { notes } from './workspace/notes';
import { isSame, loadStore, newId, persist } from './workspace/store.svelte';
import { contenderOf, tables, usualName, wordOf } from './workspace/tables';
import { upgrade } from './workspace/upgrade';

/** What an entry of the browser's history knows beside its URL. */
interface Entry {
  id: string;
  part?: number;
}

type Link = ReturnType<typeof readLink>;

/** A game in which nothing was done is dropped after this long. */
const BLANK_MS = 7 * 24 * 3600_000;

const startOf = ({ rule, size, black, white, first }: Game) => ({ rule, size, black, white, first });

/** The opponent that a link to Play names. `edited` is how the first release named a table. */
function opponentIn({ view, settings: { player, edited } }: Link) {
  if (view !== 'play' || !player) return undefined;
  const name = edited && usualName(edited);
  const table = name && tables.get(name);
  return table ? { player, weights: table.text, name } : contenderOf(player);
}

/** What this tab shows: a view with its settings, and one game of the workspace. The URL mirrors them. */
export class Studio {
  about: About;
  view = $state<View>('play');
  open: OpenGame;
  /** Why the last change was refused. */
  problem = $state('');
  #settings = $state.raw<Partial<Record<View, Settings>>>({});
  #refusedLink?: string;
  /** The open game's `changed`, as this tab last saw it. */
  #seen = 0;
  #turns = Promise.resolve(true);
  #waiting = $state(0);
  #following = 0;

  private constructor(about: About, open: OpenGame) {
    this.about = $state.raw(about);
    this.open = $state.raw(open);
    this.#watch(open);
  }

  static async start() {
    const loaded = loadStore().then(upgrade);
    const [about, blank] = await Promise.all([api.about(), OpenGame.load(newGame(NEW_GAME)), loaded]);
    for (const [id, game] of games.entries())
      if (isBlank(game) && Date.now() - game.changed > BLANK_MS) void games.remove(id);
    const studio = new Studio(about, blank);
    games.onchange((id, isForeign) => isForeign && id === studio.open.id && studio.#catchUp());
    // With no link, it goes on where it was left.
    await studio.followHistory(location.hash.length > 1 ? location.hash : (notes.get('link') ?? ''));
    resumeJobs();
    return studio;
  }

  /** Whether a game is being opened, or read again. */
  get isBusy() {
    return this.#waiting > 0;
  }

  get position() {
    return this.open.position;
  }

  get game() {
    return this.position.game;
  }

  get settings() {
    return this.#settingsOf(this.view);
  }

  #settingsOf(view: View): Settings {
    return this.#settings[view] ?? JSON.parse(notes.get(`settings/${view}`) ?? '{}');
  }

  #setSettings(view: View, settings: Settings) {
    this.#settings = { ...this.#settings, [view]: settings };
    void notes.set(`settings/${view}`, JSON.stringify(settings));
  }

  linkTo(view: View) {
    const { kept, game } = this.open;
    // A step belongs to a position, which may have changed since.
    const step = view === this.view ? this.settings.step : undefined;
    const { side, opponent, opening } = kept;
    const play = { player: opponent && wordOf(opponent), side, opening: opening?.replaceAll(' ', ',') };
    const settings = { ...this.#settingsOf(view), step, ...(view === 'play' && play) };
    return writeLink({ view, game, settings: { ...settings, game: isBlank(kept) ? undefined : kept.id } });
  }

  /** Back, Forward and a reload return to their game. A link opens the one that it names, or else a new one. */
  followHistory(hash = location.hash) {
    const entry: Entry | null = history.state;
    const follow = async () => {
      const link = readLink(hash);
      const { view, game, side, opening, settings, hasGame } = link;
      const own = games.get(entry?.id ?? '');
      try {
        if (own) {
          const isAlike =
            own.game.size === game.size && (own.file || isSame(startOf(own.game), startOf(game)));
          const shown = { ...own.game, moves: game.moves, ply: game.ply };
          await this.#show({ ...own, ...(isAlike && { game: shown, part: entry?.part }) });
          if (!own.opponent && view === 'play' && settings.player)
            this.open.keep({ opponent: opponentIn(link) });
        } else if (hasGame) {
          const opponent = opponentIn(link);
          await this.#showLinked(
            link.id,
            game,
            { ...(side && { side }), ...(opponent && { opponent }) },
            opening,
          );
        }
      } finally {
        this.view = view;
      }
      this.#setSettings(view, view === 'play' ? { numbers: settings.numbers } : settings);
    };
    this.#following++;
    const followed = () => follow().finally(() => this.#following--);
    return this.#inTurn(followed, 'replaceState', (cause) =>
      t('This link cannot be opened: {cause}', { cause }),
    );
  }

  async #showLinked(id: string | undefined, linked: Game, play: Partial<KeptGame>, opening?: string) {
    const { game, line } = await api.position(linked);
    // A link that is followed twice adds no second copy, while nothing has been done in the first.
    const isUntouched = (it: KeptGame) =>
      isSame([it.game.moves, it.edits, it.undone], [game.moves, newGame(game).edits, []]) &&
      !(it.file ?? it.names ?? it.opening ?? it.side ?? it.opponent ?? opening);
    const kept = games.get(id ?? '') ?? games.entries().find(([, it]) => isUntouched(it))?.[1];
    if (kept && isSame(startOf(kept.game), startOf(game))) {
      const open = await OpenGame.load({ ...kept, game });
      if (holds(open.tree, line)) return this.#adopt(open, Object.keys(play).length ? play : undefined);
    }
    await this.#show(newGame(game, { ...play, opening }));
  }

  goToView(view: View, settings: Settings = {}) {
    return this.#whenFree(() => {
      this.#setSettings(view, { ...this.#settingsOf(view), step: undefined, ...settings });
      [this.view, this.problem] = [view, ''];
      this.#writeUrl('pushState');
    });
  }

  set(settings: Settings) {
    this.#setSettings(this.view, { ...this.settings, ...settings });
    this.#writeUrl('replaceState');
  }

  play = (cells: Cell[], steps?: number) => this.#whenFree(() => this.open.play(cells, steps));
  goTo = (target: (ply: number) => number) => this.#whenFree(() => this.open.goTo(target));

  /** Asks again for all that the engine has put in words. */
  respeak() {
    return this.#inTurn(async () => {
      [this.about] = await Promise.all([api.about(), this.#reload()]);
    });
  }

  /** Opens another game. The browser's Back button returns to this one. */
  openKept(kept: KeptGame) {
    return this.#inTurn(() => this.#show(games.get(kept.id) ?? kept), 'pushState');
  }

  openGame(game: Game, more?: Partial<KeptGame>) {
    const open = async () => this.#show(newGame((await api.position(game)).game, more));
    return this.#inTurn(open, 'pushState');
  }

  openFile(file: Blob) {
    const open = async () => {
      const origin = { id: newId(), name: file instanceof File ? file.name : '', number: 1 };
      await gameFiles.set(origin.id, await fileAsBase64(file));
      try {
        await this.#show(newGame({ ...NEW_GAME, size: this.game.size }, { file: origin }));
      } catch (error) {
        await gameFiles.remove(origin.id);
        throw error;
      }
      persist();
    };
    return this.#inTurn(open, 'pushState');
  }

  /** Another game of the open one's file. */
  openNumber(number: number) {
    const { file } = this.open.kept;
    const known = games.entries().find(([, it]) => it.file?.id === file?.id && it.file?.number === number);
    const origin = file && { id: file.id, name: file.name, encoding: file.encoding, number };
    return this.openKept(known?.[1] ?? newGame({ ...NEW_GAME, size: this.game.size }, { file: origin }));
  }

  /** A new game against the same opponent, by default under the same opening rule. */
  restart({ size = this.game.size, rule = this.game.rule, ...more }: Partial<KeptGame & Game> = {}) {
    const { side, opponent, opening, clock } = this.open.kept;
    const terms = {
      side,
      opponent,
      opening: opening?.split(' ')[0],
      clock: clock && { ...clock, used: {} },
      ...more,
    };
    return this.openKept(newGame({ ...NEW_GAME, rule, size }, terms));
  }

  async remove({ id, file }: KeptGame) {
    if (id === this.open.id) await this.restart();
    void games.remove(id);
    jobs.handOver(`game/${id}`);
    if (file && !games.entries().some(([, it]) => it.file?.id === file.id)) await gameFiles.remove(file.id);
  }

  /** A change to how the open game is read. Nothing is stored unless the engine accepts it. */
  change(
    change: (kept: KeptGame) => Promise<Partial<KeptGame> | undefined> | Partial<KeptGame> | undefined,
    explain?: (cause: string) => string,
  ) {
    const work = async () => {
      for (;;) {
        const { kept, game, part } = this.open;
        const changes = await change({ ...kept, game, part });
        if (!changes) return;
        const open = await OpenGame.load({ ...kept, game, part, ...changes });
        // A comment may have been typed meanwhile.
        if (isSame(this.open.kept.edits, kept.edits)) return this.#adopt(open, changes);
      }
    };
    return this.#inTurn(work, 'replaceState', explain);
  }

  /** A file is read again, since the rule decides where its lines end. */
  changeRule(rule: string) {
    const change = async ({ file, game }: KeptGame) => {
      if (!file) return { game: (await api.position({ ...game, rule })).game };
      const isAtEnd = game.ply === undefined && isSame(movesOf(game), this.open.mainLine);
      return { file: { ...file, rule }, game: isAtEnd ? { ...game, moves: '' } : game };
    };
    return this.change(change, (cause) =>
      t('The rule stays, since under {rule} this game could not have been played: {cause}', {
        rule: named(rule),
        cause,
      }),
    );
  }

  async turn(symmetry: Symmetry) {
    const { kept } = this.open;
    if (await this.change((kept) => turned(kept, symmetry))) turnJobs(kept, symmetry);
  }

  /** Another tab has changed the open game. This one stays at its place, as far as that is left. */
  #catchUp() {
    const work = async () => {
      const kept = games.get(this.open.id);
      if (!kept) await this.#show(newGame(NEW_GAME));
      else if (kept.changed !== this.#seen) await this.#reload();
    };
    void this.#inTurn(work);
  }

  async #reload() {
    const { kept, part, place } = this.open;
    const game = { ...kept.game, moves: place.line.join(''), ply: place.ply };
    const open = await OpenGame.load({ ...kept, game, part });
    // The engine may have moved meanwhile.
    if (this.open.place !== place) await this.#reload();
    else this.#watch((this.open = open), kept.changed);
  }

  async #show(kept: KeptGame) {
    const open = await OpenGame.load(kept);
    this.#adopt(open);
    // Another tab may have changed it meanwhile.
    if (open.kept.changed !== kept.changed) await this.#reload();
  }

  #adopt(open: OpenGame, changes?: Partial<KeptGame>) {
    this.#watch((this.open = open));
    open.keep(changes);
  }

  #watch(open: OpenGame, seen = open.kept.changed) {
    this.#seen = seen;
    open.onchange = (refusal) => {
      if (open !== this.open) return;
      this.problem = refusal ? messageOf(refusal) : '';
      if (this.#waiting) return;
      this.#seen = open.kept.changed;
      this.#writeUrl('replaceState');
    };
  }

  #writeUrl(entry: 'replaceState' | 'pushState') {
    // The address is already that of another entry.
    if (this.#following) return;
    // A link that could not be opened has no entry of ours, and stays in the history to be mended.
    const isDamaged = entry === 'replaceState' && !history.state && location.hash === this.#refusedLink;
    const [state, link] = [
      { id: this.open.id, part: this.open.part } satisfies Entry,
      this.linkTo(this.view),
    ];
    if (notes.get('link') !== link) void notes.set('link', link);
    try {
      history[isDamaged ? 'pushState' : entry](state, '', link);
    } catch {
      // Browsers ration these calls, and a held key can run out. The next change catches up.
    }
  }

  /** At once, unless a game is being opened: then it is meant for that one. */
  async #whenFree(work: () => unknown) {
    while (this.#waiting) await this.#turns;
    await work();
  }

  /** What needs the engine's consent waits its turn, and gives whether it got it. */
  #inTurn(
    work: () => Promise<unknown>,
    entry: 'replaceState' | 'pushState' = 'replaceState',
    explain = (cause: string) => cause,
  ) {
    this.#waiting++;
    const attempt = async () => {
      try {
        await work();
        this.#writeUrl(entry);
        return true;
      } catch (error) {
        [this.problem, this.#refusedLink] = [explain(messageOf(error)), location.hash];
        return false;
      } finally {
        this.#waiting--;
      }
    };
    return (this.#turns = this.#turns.then(attempt));
  }
}
