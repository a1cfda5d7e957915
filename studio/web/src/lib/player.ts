/** A player spec, `EVAL[:SEARCH][,key=value…]`, taken apart for a form. The engine judges it. */
export interface Player {
  evaluator: string;
  searcher?: string;
  options: Record<string, string | undefined>;
}

export function readPlayer(word: string): Player {
  const [names = '', ...options] = word.split(',');
  const [evaluator = '', searcher] = names.split(':');
  return { evaluator, searcher, options: Object.fromEntries(options.map((option) => option.split('='))) };
}

export function writePlayer({ evaluator, searcher, options }: Player) {
  const settings = Object.entries(options).flatMap(([key, value]) => (value ? [`${key}=${value}`] : []));
  return [searcher ? `${evaluator}:${searcher}` : evaluator, ...settings].join(',');
}
