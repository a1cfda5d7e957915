import { language, t } from './language';

// Made once, since making one costs far more than using it.
const WHOLE = new Intl.NumberFormat('en-US');
const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 2 });

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A side, a rule, a view or a level, from its name in the engine. */
export const named = (name: string) => t(capital(name));

export const grouped = (number: number) => WHOLE.format(number).replace('-', '−');

export const signed = (number: number) => (number > 0 ? '+' : '') + grouped(number || 0);

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${grouped(count)} ${t(count === 1 ? one : many)}`;

export const dated = (time: number) =>
  new Date(time).toLocaleString(language.current, { dateStyle: 'medium', timeStyle: 'short' });

/** Short enough to fit in a cell. */
export const brief = (number: number) =>
  (Math.abs(number) < 1000 ? WHOLE : COMPACT).format(number).replace('K', 'k').replace('-', '−');

/** The engine counts both sides' moves to a win, and players the winner's. */
export function scoreText({ score, win_in }: { score: number; win_in: number | null }) {
  if (win_in === null) return signed(score);
  const plies = Math.abs(win_in);
  const distance = { moves: counted(Math.ceil(plies / 2), 'move'), plies: counted(plies, 'ply', 'plies') };
  return win_in > 0 ? t('wins in {moves} ({plies})', distance) : t('loses in {moves} ({plies})', distance);
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
