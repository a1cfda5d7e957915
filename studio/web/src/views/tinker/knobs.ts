/** Sliders for the plain `name = 123  # note` lines of a weights file. The text stays the one truth. */
export interface Knob {
  /** With its table, if it is in one: `attack.five`. */
  name: string;
  value: number;
  note: string;
  line: number;
}

const ENTRY = /^(\s*([\w.-]+)\s*=\s*)([+-]?\d[\d_]*)(\s*)(?:#\s*(.*))?$/;
const TABLE = /^\s*\[([\w.-]+)\]/;

export function knobsOf(toml: string): Knob[] {
  let table = '';
  return toml.split('\n').flatMap((text, line) => {
    const heading = TABLE.exec(text);
    if (heading) table = `${heading[1]}.`;
    const [, , key, digits = '', , note = ''] = ENTRY.exec(text) ?? [];
    if (!key || table + key === 'version') return [];
    return [{ name: table + key, value: Number(digits.replaceAll('_', '')), note, line }];
  });
}

/** Changes one number, and keeps its comment in the same column. */
export function turned(toml: string, knob: Knob, value: number) {
  const lines = toml.split('\n');
  const [, start = '', , digits = '', gap = '', note] = ENTRY.exec(lines[knob.line] ?? '') ?? [];
  const number = String(value).padEnd(digits.length + gap.length - 1);
  lines[knob.line] = note === undefined ? start + value : `${start}${number} # ${note}`;
  return lines.join('\n');
}

/** From nothing to four times the built-in weight. */
export function rangeAround(usual: number) {
  if (usual === 0) return { min: -100, max: 100 };
  return { min: Math.min(0, 4 * usual), max: Math.max(0, 4 * usual) };
}
