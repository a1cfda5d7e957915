export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const grouped = (number: number) => number.toLocaleString('en-US').replace('-', '−');

export const signed = (number: number) => (number > 0 ? '+' : '') + grouped(number || 0);

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${grouped(count)} ${count === 1 ? one : many}`;

/** Short enough to fit in a cell. */
export function brief(number: number) {
  const digits = Math.abs(number) < 1000 ? 3 : 2;
  const format = { notation: 'compact', maximumSignificantDigits: digits } as const;
  return number.toLocaleString('en-US', format).replace('K', 'k').replace('-', '−');
}

export function scoreText({ score, win_in }: { score: number; win_in: number | null }) {
  return win_in === null ? signed(score) : `${win_in > 0 ? 'wins' : 'loses'} in ${Math.abs(win_in)}`;
}
