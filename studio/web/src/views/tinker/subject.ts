import type { Contender, Game } from '../../lib/types';

/** The table that Tinker works on. It is stored only once it is edited or tried. */
export interface Subject {
  name: string;
  /** Of its jobs. */
  owner: string;
  contender: Contender & { weights: string };
  /** The empty board of the rule and the size. */
  game: Game;
  /** Stores the text as a version, so that a result can name what it is about. */
  keep: () => void;
  replace: (text: string) => void;
  /** Says which version a result is about, if it is not the present text. */
  staleness: (weights?: string | null) => string;
}
