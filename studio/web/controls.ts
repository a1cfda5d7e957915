/** Turns a lesson's blocks of commands and of files into what the page needs to run and to edit them. */
import type { Token, Tokens } from 'marked';
import type { Block, LessonCommand } from './src/views/course/pages.ts';

function needsOf(line: string): LessonCommand['needs'] {
  if (/\.py\b|^(pip|python|wuzi assignment (search|evaluator))/.test(line)) return 'Python';
  if (line.startsWith('cargo ')) return 'Rust';
  return /^wuzi (?!serve|grade|assignment|puzzles)[^|]*(\| grep [^|]*)?$/.test(line) ? undefined : 'terminal';
}

/** `files` gathers those that the lesson has shown so far. */
export function controlsOf(token: Token, files: Record<string, string>): Block | undefined {
  if (token.type !== 'code') return;
  const { lang, text } = token as Tokens.Code;
  const [, file] = /^# (\S+\.(?:toml|txt))\n/.exec(text) ?? [];
  if (file && file !== 'Cargo.toml') return { file, text: (files[file] = `${text}\n`) };
  if (lang !== 'console' && lang !== 'sh') return;
  const joined = text.replace(/\\\n\s*/g, '');
  const parts = joined.split(lang === 'sh' ? '\n' : /^\$ /m);
  const commands = parts.filter(Boolean).map((part) => {
    const [line = '', ...shown] = part.trimEnd().split('\n');
    return { line, shown: shown.join('\n'), needs: needsOf(line) };
  });
  return {
    commands,
    given: Object.fromEntries(Object.entries(files).filter(([name]) => text.includes(name))),
  };
}
