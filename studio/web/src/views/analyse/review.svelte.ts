import { api } from '../../lib/api';
import type { Cell, MoveReview, Shown } from '../../lib/types';
import { Kept } from '../../lib/kept.svelte';
import { Task } from '../../lib/task.svelte';
import { setupOf } from './book.svelte';

export interface Findings {
  terms: string;
  /** The line that was reviewed, which the board may since have left. */
  line: Cell[];
  total: number;
  moves: MoveReview[];
}

const termsOf = ({ game }: Shown) => `${game.rule},${setupOf(game)}`;

/** The last review. It takes a while to make, so it outlives a reload and a detour into a variation. */
export class Review {
  task = new Task<never>();
  #kept = new Kept<Findings | null>('review', null);

  start(position: Shown, player: string) {
    const blank = { terms: termsOf(position), line: position.line, total: position.line.length, moves: [] };
    this.#kept.value = blank;
    this.task.clear();
    this.task.run(async (signal) => {
      // The game is reviewed from its end, so each report comes before the others.
      await api.review({ game: position.game, player }, signal, ({ total, latest }) => {
        this.#kept.value = { ...blank, total, moves: [latest, ...(this.#kept.value?.moves ?? [])] };
      });
      return undefined;
    });
  }

  /** The findings, with how many moves of the position's line they cover; none if they are of another game. */
  of(position: Shown, isInBook: (line: Cell[]) => boolean) {
    const findings = this.#kept.value;
    if (findings?.terms !== termsOf(position) || !isInBook(findings.line)) return undefined;
    const parting = findings.line.findIndex((cell, index) => cell !== position.line[index]);
    return { ...findings, shared: parting < 0 ? findings.line.length : parting };
  }
}
