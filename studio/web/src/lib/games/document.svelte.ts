import type { Cell, Edit, Game, GameTree, MoveReview, Opened } from '../types';
import { grow } from './tree';

/** The file that a game came from. */
export interface Source {
  /** Shared by the games of one file. */
  id: string;
  name: string;
  file: Blob;
  /** Which of its games, from 1. */
  number: number;
}

/** What undo and redo go back and forth between. */
export interface Contents {
  /** The line on the board. */
  game: Game;
  /** Which of `record.earlier` that lies in; none for the last part. */
  part?: number;
  record?: GameTree;
  /** A rule that the user has put in place of the file's. */
  rule?: string;
  edits: Edit[];
  /** How far a game under an opening rule has come with it. */
  opening?: Opened;
}

export interface Findings {
  rule: string;
  part?: number;
  line: Cell[];
  total: number;
  /** Fewer than `total` if the review was stopped. */
  moves: MoveReview[];
}

export const newId = () => Math.random().toString(36).slice(2);

export const treeOf = ({ record, part, edits }: Omit<Contents, 'game'>) =>
  grow(
    (part === undefined ? record : record?.earlier[part])?.nodes ?? [],
    edits.filter((edit) => edit.part === part),
  );

/** One game with all that belongs to it. The URL holds only one of its lines. */
export class GameDocument {
  id: string;
  readonly source?: Source;
  contents: Contents;
  reviews = $state.raw<Findings[]>([]);
  /** The user's side in Play, once they have taken one. */
  side = $state<string>();
  past = $state.raw<Contents[]>([]);
  future = $state.raw<Contents[]>([]);

  constructor(contents: Contents, source?: Source, id = newId()) {
    [this.id, this.source] = [id, source];
    this.contents = $state.raw(contents);
  }

  // Taken apart, so that a step along a line does not grow the tree again.
  record = $derived.by(() => this.contents.record);
  part = $derived.by(() => this.contents.part);
  edits = $derived.by(() => this.contents.edits);
  tree = $derived(treeOf(this));

  /** A name for the game, and for its file. */
  get title() {
    const { record, source } = this;
    const players = [record?.black, record?.white].filter(Boolean).join(' - ');
    const name =
      source?.name.replace(/\.\w{1,4}$/, '') ||
      players ||
      this.contents.game.moves.match(/^(\D\d+){1,4}/)?.[0];
    return (name || 'wuzi') + (Number(record?.games) > 1 ? `-${source?.number}` : '');
  }
}
