/** Sliders for the plain `name = 123  # note` lines of a weights file. The text stays the one truth. */
export interface Knob {
  name: string;
  value: number;
  note: string;
  line: number;
}

const ENTRY = /^(\s*"?([\w.-]+)"?\s*=\s*)([+-]?\d[\d_]*)(\s*)(?:#\s*(.*))?$/;
const CLOSING_COMMENT = /\n(#.*\n?)+$/;

export function knobsOf(toml: string): Knob[] {
  return toml.split('\n').flatMap((text, line) => {
    const [, , name, digits = '', , note = ''] = ENTRY.exec(text) ?? [];
    if (!name || name === 'version') return [];
    return [{ name, value: Number(digits.replaceAll('_', '')), note, line }];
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

/** A file may close with a comment that is worked out from its weights. `fresh` has it for the edited ones. */
export function withFreshComment(edited: string, original: string, fresh: string) {
  const [stale] = CLOSING_COMMENT.exec(original) ?? [];
  return stale ? edited.replace(stale, () => CLOSING_COMMENT.exec(fresh)?.[0] ?? '') : edited;
}
