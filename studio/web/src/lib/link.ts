import { t } from './language';
import type { Game } from './types';

export const VIEWS = [
  'play',
  'compare',
  'search',
  'tinker',
  'analyse',
  'course',
  'exercises',
  'puzzles',
] as const;
export type View = (typeof VIEWS)[number];

/** What belongs to one view, such as `player` or `tree`. */
export type Settings = Record<string, string | undefined>;

export interface Link {
  view: View;
  game: Game;
  settings: Settings;
}

export const SIDES = ['black', 'white', 'both'];

export const NEW_GAME: Game = {
  rule: 'freestyle',
  size: 15,
  black: '',
  white: '',
  first: 'black',
  moves: '',
};

function wholeNumber(key: string, text: string) {
  if (!/^\d{1,6}$/.test(text)) throw new Error(t('{key} is a whole number, not “{text}”', { key, text }));
  return Number(text);
}

/** Reads `#view=compare&moves=h8i9`. The engine judges the game. */
export function readLink(hash: string) {
  const fields: Settings = Object.fromEntries(new URLSearchParams(hash.replace(/^#/, '')));
  const { view: name, rule, size, black, white, first, moves, ply, side: yours, ...rest } = fields;
  const { game: id, opening, ...settings } = rest;
  const view = VIEWS.find((view) => view === (name ?? (settings.tree ? 'search' : 'play')));
  if (!view)
    throw new Error(t('there is no view “{name}”: choose from {views}', { name, views: VIEWS.join(', ') }));
  const side = yours?.toLowerCase() || undefined;
  if (side && !SIDES.includes(side))
    throw new Error(t('side is black, white or both, not “{side}”', { side }));
  const game: Game = {
    rule: rule || NEW_GAME.rule,
    size: size ? wholeNumber('size', size) : NEW_GAME.size,
    black: black ?? '',
    white: white ?? '',
    first: first || NEW_GAME.first,
    moves: moves ?? '',
    ply: ply ? wholeNumber('ply', ply) : undefined,
  };
  const hasGame = !['course', 'exercises', 'puzzles'].includes(view) || moves !== undefined;
  return { view, game, id, side, opening: opening?.replaceAll(',', ' ') || undefined, settings, hasGame };
}

/** Leaves out the defaults, and escapes no more than it must, so that a person can read the link. */
export function writeLink({ view, game, settings }: Link) {
  const usual: Record<string, unknown> = { ...NEW_GAME };
  const escaped = (value: unknown) =>
    encodeURIComponent(String(value)).replace(/%(2C|3A|3B|3D)/g, decodeURIComponent);
  const fields = Object.entries({ view, ...game, ...settings })
    .filter(([key, value]) => value !== undefined && value !== usual[key])
    .map(([key, value]) => `${escaped(key)}=${escaped(value)}`);
  return `#${fields.join('&')}`;
}
