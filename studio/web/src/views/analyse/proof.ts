import type { OpenGame } from '../../lib/games/open.svelte';
import { ownerOf } from '../../lib/games/reviews';
import { startsWith } from '../../lib/games/tree';
import type { Cell, Game } from '../../lib/types';
import { movesOf } from '../../lib/workspace/games';
import { jobs } from '../../lib/workspace/jobs';
import { isSame } from '../../lib/workspace/store.svelte';

const startOf = ({ rule, black, white, first }: Game) => [rule, black, white, first];

/** A solver's job whose line these moves lie along, with what is left of that line. The latest start wins. */
export function proofAlong(open: OpenGame, moves: Cell[]) {
  return jobs
    .all(ownerOf(open), 'solve')
    .map((job) => {
      const from = movesOf(job.request.game);
      const whole = [...from, ...(job.answer?.line ?? [])];
      return { ...job, from, whole, left: whole.slice(moves.length) };
    })
    .filter(({ request }) => isSame(startOf(request.game), startOf(open.position.game)))
    .filter(({ from, whole }) => moves.length >= from.length && startsWith(whole, moves))
    .toSorted((a, b) => b.from.length - a.from.length)[0];
}
