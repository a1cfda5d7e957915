/** A game's reviews, which are jobs: one for each line that was reviewed. */
import { t } from '../language';
import type { Edit, MoveReview } from '../types';
import { movesOf } from '../workspace/games';
import { jobs } from '../workspace/jobs';
import { isSame, newId } from '../workspace/store.svelte';
import type { OpenGame } from './open.svelte';
import { held, shared } from './tree';

/** A review's kinds of fault, as a game's notes write them. */
const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??', 'missed-win': '?' };

export const signOf = ({ mark }: MoveReview) => (mark ? SIGNS[mark.kind] : '');

export const ownerOf = ({ id }: OpenGame) => `game/${id}`;

/** Those of the part and the rule on the board, with the steps whose moves the game still has. */
export function reviewsOf(game: OpenGame) {
  return jobs
    .all(ownerOf(game), 'review')
    .filter(({ request }) => request.game.rule === game.position.rule && request.part === game.part)
    .map((job) => {
      const [line, all] = [movesOf(job.request.game), job.progress ?? []];
      const left = held(game.tree, line);
      const steps = all.filter(({ latest }) => latest.number <= left.length);
      return { ...job, line, left, steps, done: all.length, total: all[0]?.total };
    });
}

export type Findings = ReturnType<typeof reviewsOf>[number];

export function startReview(game: OpenGame, player: string) {
  const { line } = game.place;
  const same = reviewsOf(game).find((it) => isSame(it.line, line));
  // A line that leaves a prescribed opening is the user's own from there on.
  const opening = game.record ? movesOf(game.record.game).slice(0, game.record.prescribed ?? 0) : [];
  const request = { game: { ...game.game, ply: undefined }, player, prescribed: shared(opening, line) };
  jobs.start(ownerOf(game), 'review', { ...request, part: game.part }, same?.more ?? newId());
}

export function remarkOn({ mark, best, move }: MoveReview) {
  const parts = [
    mark?.reason && (mark.proved ? t('{reason} (proved).', mark) : t('{reason}.', mark)),
    best !== move && t('Better was {best}.', { best }),
    mark?.loses_game && t('The game was lost here.'),
  ];
  return parts.filter(Boolean).join(' ');
}

/** The faults as remarks, and the better moves as variations, for a file. */
export const reviewEdits = (game: OpenGame) =>
  reviewsOf(game).flatMap(({ line, steps }) =>
    steps.flatMap(({ latest, better }): Edit[] => {
      const [{ part }, text] = [game, `${latest.move} ${remarkOn(latest)}`];
      if (!latest.mark) return [];
      return [
        { kind: 'remark', part, line: line.slice(0, latest.number), text, sign: signOf(latest) },
        { kind: 'add', part, line: [...line.slice(0, latest.number - 1), ...better] },
      ];
    }),
  );
