/** Those that game files are met in. */
export const ENCODINGS = [
  'UTF-8',
  'GBK',
  'Big5',
  'Shift_JIS',
  'EUC-KR',
  'windows-1250',
  'windows-1251',
  'windows-1252',
];
