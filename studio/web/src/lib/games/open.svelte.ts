import { api } from '../api';
import { language } from '../language';
import type { Cell, Edit, Game, GameTree, Opened, Shown, Source } from '../types';
import { gameFiles, games, movesOf, type KeptGame, type Names, type Origin } from '../workspace/games';
import { isSame, persist } from '../workspace/store.svelte';
import { continued, grow, held, holds, startsWith, type Branch } from './tree';

/** A line of the tree, and how many of its moves are on the board. */
interface Place {
  line: Cell[];
  ply: number;
}

export async function sourceOf(
  { id, number, rule, encoding, orientation }: Origin,
  size: number,
): Promise<Source> {
  return { file: await gameFiles.get(id), number, size, rule, encoding, orientation };
}

let lastRead: { file: Origin; language: string; record: GameTree } | undefined;

async function read(file: Origin, size: number) {
  const spoken = language.current;
  // Only a file's warnings are in a language.
  if (
    lastRead &&
    isSame(lastRead.file, file) &&
    (lastRead.language === spoken || !lastRead.record.warnings.length)
  )
    return lastRead.record;
  const record = await api.open(await sourceOf(file, size));
  lastRead = { file, language: spoken, record };
  return record;
}

const partOf = (record?: GameTree, part?: number) => (part === undefined ? record : record?.earlier[part]);

const treeOf = (record: GameTree | undefined, part: number | undefined, edits: Edit[]) =>
  grow(
    partOf(record, part)?.nodes,
    edits.filter((edit) => edit.part === part),
  );

const gameAt = (start: Game, { line, ply }: Place): Game => ({
  ...start,
  moves: line.join(''),
  ply: ply === line.length ? undefined : ply,
});

/** The longest start of a line that the referee accepts. Another rule may end a line sooner. */
async function refereed(start: Game, { line, ply }: Place): Promise<Shown> {
  try {
    return await api.position(gameAt(start, { line, ply: Math.min(ply, line.length) }));
  } catch (error) {
    if (!line.length) throw error;
    return refereed(start, { line: line.slice(0, -1), ply });
  }
}

/**
 * A kept game as this tab shows it. A move or a comment is stored at once, and the referee's view of it follows:
 * the page knows no rule, so a move that the engine refuses is taken out again.
 */
export class OpenGame {
  readonly id: string;
  readonly part?: number;
  readonly record?: GameTree;
  readonly opening?: Opened;
  place: Place;
  position: Shown;
  /** Told when the place changes, or why it could not. */
  onchange: (refusal?: unknown) => void = () => {};
  /** Another tab may remove the game before this one has left it. */
  readonly #opened: KeptGame;
  #asking = Promise.resolve();

  private constructor(kept: KeptGame, position: Shown, record?: GameTree, opening?: Opened) {
    [this.id, this.part, this.record, this.opening, this.#opened] = [
      kept.id,
      kept.part,
      record,
      opening,
      kept,
    ];
    this.place = $state.raw({ line: position.line, ply: position.ply });
    this.position = $state.raw(position);
  }

  /** Stores nothing. It shows the game's last line, as far as the tree still has it. */
  static async load(kept: KeptGame) {
    const { file, game, edits, opening: steps } = kept;
    const [record, opening] = await Promise.all([
      file && read(file, game.size),
      steps ? api.steps({ game: { ...game, moves: '', ply: undefined }, steps }) : undefined,
    ]);
    const part = partOf(record, kept.part) && kept.part;
    const [tree, asked] = [treeOf(record, part, edits), movesOf(game)];
    const left = held(tree, asked);
    const line = opening?.actor ? left : continued(tree, left);
    const ply = Math.min(game.ply ?? Infinity, left.length < asked.length ? left.length : line.length);
    const position = await refereed(partOf(record, part)?.game ?? game, { line, ply });
    return new OpenGame({ ...kept, part }, position, record, opening);
  }

  get kept() {
    return games.get(this.id) ?? this.#opened;
  }

  readonly tree: Branch = $derived.by(() => treeOf(this.record, this.part, this.kept.edits));
  readonly mainLine = $derived(continued(this.tree, []));

  /** The place, which the position may not have reached yet. */
  get game() {
    return gameAt(this.position.game, this.place);
  }

  get played() {
    return this.place.line.slice(0, this.place.ply);
  }

  get isSettled() {
    return isSame(this.played, this.position.moves);
  }

  /** The user's own, or else the file's, or else the engine's at its colour. */
  get names(): Names {
    const { names, side, opponent } = this.kept;
    const yours = this.colourNow(side);
    const engine = opponent && `wuzi ${opponent.name ?? opponent.player}`;
    return {
      black: names?.black ?? this.record?.black ?? (yours === 'white' ? engine : undefined),
      white: names?.white ?? this.record?.white ?? (yours === 'black' ? engine : undefined),
    };
  }

  /** Turns a colour at the game's start into that after the opening's swaps, and back. */
  colourNow(side?: string) {
    return this.opening?.swapped && (side === 'black' || side === 'white')
      ? ({ black: 'white', white: 'black' } as const)[side]
      : side;
  }

  /** Stores these changes, and the place. */
  keep(changes?: Partial<KeptGame>) {
    const kept = { ...this.kept, ...changes, game: this.game, part: this.part };
    if (changes) kept.changed = Math.max(Date.now(), kept.changed + 1);
    void games.set(this.id, kept);
    const [last, start] = [treeOf(this.record, undefined, kept.edits), this.record?.game ?? kept.game];
    const main = { ...start, moves: continued(last, []).join(''), ply: undefined };
    const summary = {
      ...this.names,
      main,
      yours: this.colourNow(kept.side),
      result: this.record?.result ?? undefined,
      games: this.record?.games,
    };
    if (!isSame(summary, kept.summary)) void games.set(this.id, { ...kept, summary });
    this.onchange();
  }

  /** Shows a line, which is added to the game if it is new. */
  turnTo(line: Cell[], ply: number, kind: 'add' | 'promote' = 'add') {
    const isNew = !holds(this.tree, line);
    const changes = kind === 'add' ? isNew : !startsWith(this.mainLine, line);
    return this.#go({ line, ply }, changes ? this.#after({ kind, line }) : undefined, isNew);
  }

  /** Plays on from the place, as far as the first `steps` of these moves. */
  play(cells: Cell[], steps = cells.length) {
    const { line, ply } = this.place;
    const moves = [...this.played, ...cells];
    // The second half of a double click.
    if (cells.some((cell) => cell !== 'pass' && this.played.includes(cell))) return this.#asking;
    return this.turnTo(startsWith(line, moves) ? line : continued(this.tree, moves), ply + steps);
  }

  goTo(target: (ply: number) => number) {
    const { line, ply } = this.place;
    const next = Math.max(0, Math.min(line.length, target(ply)));
    return next === ply ? this.#asking : this.#go({ line, ply: next });
  }

  /** Goes to the end of these moves, with the main line from there ahead. */
  show(moves: Cell[], ply = moves.length) {
    return this.turnTo(continued(this.tree, moves), ply);
  }

  /** The letters of one comment are undone together. */
  comment(text: string) {
    const [line, { edits, given }] = [this.played, this.kept];
    const last = edits.length > given ? edits.at(-1) : undefined;
    const isTyping = last?.kind === 'comment' && last.part === this.part && isSame(last.line, line);
    this.keep(this.#after({ kind: 'comment', line, text }, isTyping ? edits.slice(0, -1) : edits));
  }

  deleteMove() {
    return this.#reshape(this.#after({ kind: 'delete', line: this.played }), this.played);
  }

  get canUndo() {
    return this.kept.edits.length > this.kept.given;
  }

  undo = () => {
    const { edits, undone } = this.kept;
    const last = this.canUndo && edits.at(-1);
    if (last)
      void this.#reshape({ edits: edits.slice(0, -1), undone: [...undone, last] }, this.#lineOf(last));
  };

  redo = () => {
    const { edits, undone } = this.kept;
    const last = undone.at(-1);
    if (last)
      void this.#reshape({ edits: [...edits, last], undone: undone.slice(0, -1) }, this.#lineOf(last));
  };

  #lineOf(edit: Edit) {
    return edit.part === this.part ? edit.line : this.played;
  }

  #after(edit: Edit, edits = this.kept.edits) {
    persist();
    return { edits: [...edits, { ...edit, part: this.part }], undone: [] };
  }

  /** Goes as far along a line as the changed tree has it. */
  #reshape(changes: Pick<KeptGame, 'edits' | 'undone'>, line: Cell[]) {
    const tree = treeOf(this.record, this.part, changes.edits);
    const left = held(tree, line);
    return this.#go({ line: continued(tree, left), ply: left.length }, changes);
  }

  #go(place: Place, changes?: Partial<KeptGame>, isNew = false) {
    this.place = place;
    this.keep(changes);
    const ask = async () => {
      if (place !== this.place && !isNew) return;
      try {
        this.position = await api.position(gameAt(this.position.game, place));
      } catch (refusal) {
        const { line, ply } = this.position;
        if (startsWith(this.place.line, place.line)) this.place = { line, ply };
        const isSound = (edit: Edit) => edit.part !== this.part || !startsWith(edit.line, place.line);
        this.keep(isNew ? { edits: this.kept.edits.filter(isSound) } : undefined);
        this.onchange(refusal);
      }
    };
    return (this.#asking = this.#asking.then(ask));
  }
}
