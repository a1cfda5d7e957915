import { NEW_GAME } from '../../lib/link';
import type { Game } from '../../lib/types';

/** A position as the engine writes it in a list: its moves, and then any rule and size, as in `h8i9 renju 9x9`. */
export function listedGame(text: string): Game {
  const [, moves = '', rule = NEW_GAME.rule, size = NEW_GAME.size] =
    /^(.*?) ?(freestyle|standard|renju)? ?(?:\b(\d+)x\d+)?$/.exec(text) ?? [];
  return { ...NEW_GAME, moves, rule, size: Number(size) };
}
