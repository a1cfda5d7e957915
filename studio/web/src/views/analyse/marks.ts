/** A review's kinds of fault, as a game's notes write them. */
export const SIGNS: Record<string, string | undefined> = {
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
  'missed-win': '?#',
};
