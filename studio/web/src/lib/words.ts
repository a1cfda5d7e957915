// Made once, since making one costs far more than using it.
const WHOLE = new Intl.NumberFormat('en-US');
const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 2 });

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const grouped = (number: number) => WHOLE.format(number).replace('-', '−');

export const signed = (number: number) => (number > 0 ? '+' : '') + grouped(number || 0);

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${grouped(count)} ${count === 1 ? one : many}`;

/** Short enough to fit in a cell. */
export const brief = (number: number) =>
  (Math.abs(number) < 1000 ? WHOLE : COMPACT).format(number).replace('K', 'k').replace('-', '−');

export function scoreText({ score, win_in }: { score: number; win_in: number | null }) {
  return win_in === null ? signed(score) : `${win_in > 0 ? 'wins' : 'loses'} in ${Math.abs(win_in)}`;
}
