/** Makes `docs/course` a module of the page. A picture that a command drew becomes the link that shows it live. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { Marked, type Token } from 'marked';
import type { Plugin } from 'vite';
import { controlsOf } from './controls.ts';
import type { Block, Page } from './src/views/course/pages.ts';

const DOCS = join(import.meta.dirname, '../../docs');
const MODULE = 'virtual:course';
const STUDIO = /^http:\/\/(localhost|127\.0\.0\.1):5555\/?/;

const lessons = readdirSync(join(DOCS, 'course')).filter((name) => /^\d/.test(name));
const FILES = ['README.md', ...lessons.sort(), 'glossary.md'];

function read(language: string, file: string) {
  const folder = language === 'zh' ? 'course/zh' : file === 'glossary.md' ? '' : 'course';
  return readFileSync(join(DOCS, folder, file), 'utf8');
}

const nameOf = (file: string) => (file === 'README.md' ? 'start' : file.replace(/-.*|\.md$/, ''));
const escaped = (text: string) => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** As GitHub makes it, so that one link serves both. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** The studio's link for a picture, if the page can draw what its command did. */
function liveLink(picture: string) {
  const drawing = new RegExp(
    `\\$ wuzi (show|eval|compare|trace) (.*) --svg docs/pictures/${basename(picture)}`,
  );
  const [, command, flags = ''] = drawing.exec(FILES.map((file) => read('en', file)).join('\n')) ?? [];
  if (!command || flags.includes('--savings')) return undefined;
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args: flags.match(/'[^']*'|\S+/g)?.map((word) => word.replaceAll("'", '')),
    options: {
      eval: { ...text, multiple: true },
      move: text,
      size: text,
      tree: text,
      search: text,
      depth: text,
      width: text,
      nodes: text,
    },
    allowPositionals: true,
  });
  const limits = (['depth', 'width', 'nodes'] as const).map((key) =>
    values[key] ? `,${key}=${values[key]}` : '',
  );
  const evaluator = values.eval?.[0] ?? 'points';
  const fields = {
    show: { view: 'play' },
    eval: { view: 'compare', player: evaluator, cell: values.move },
    compare: { view: 'compare', player: values.eval?.join(';') },
    trace: {
      view: 'search',
      tree: values.tree,
      player: `${evaluator}:${values.search ?? 'alphabeta'}${limits.join('')}`,
    },
  }[command];
  const given = Object.entries({ ...fields, moves: positionals[0], size: values.size }).filter(
    ([, value]) => value,
  );
  return `#${new URLSearchParams(given as string[][])}`;
}

const markdown = new Marked({
  renderer: {
    html: () => '',
    heading({ depth, text, tokens }) {
      return `<h${depth + 1} id="${escaped(anchorOf(text))}">${this.parser.parseInline(tokens)}</h${depth + 1}>`;
    },
    image({ href, text }) {
      const picture = readFileSync(join(DOCS, 'pictures', basename(href)), 'base64');
      return `<img alt="${escaped(text)}" src="data:image/svg+xml;base64,${picture}">`;
    },
    link({ href, tokens }) {
      const [text, [path = '', at]] = [this.parser.parseInline(tokens), href.split('#')];
      if (STUDIO.test(href)) return `<a href="${escaped(href.replace(STUDIO, ''))}">${text}</a>`;
      // The rest of the manual is not in the page.
      const isInCourse = FILES.includes(path) || path.endsWith('/glossary.md');
      if (!isInCourse) return `<span title="${escaped(path.replace(/^(\.\.\/)+/, ''))}">${text}</span>`;
      return `<a href="#view=course&amp;page=${nameOf(basename(path))}${at ? `&amp;at=${escaped(at)}` : ''}">${text}</a>`;
    },
  },
});

function blockOf(token: Token): Block {
  const [first] = token.type === 'paragraph' ? (token.tokens ?? []) : [];
  const link = first?.type === 'image' && liveLink(first.href);
  return link ? { link, caption: first.text } : markdown.parser([token]);
}

function pageOf(language: string, file: string): Page {
  const text = read(language, file);
  const files = {};
  const blocks = markdown
    .lexer(text)
    .map((token) => controlsOf(token, files) ?? blockOf(token))
    .filter(Boolean);
  return { name: nameOf(file), title: /^# (.*)/.exec(text)?.[1] ?? file, blocks };
}

export const course = (): Plugin => ({
  name: 'course',
  resolveId: (id) => (id === MODULE ? id : undefined),
  load(id) {
    const pages = (language: string) => FILES.map((file) => pageOf(language, file));
    return id === MODULE
      ? `export default ${JSON.stringify({ en: pages('en'), zh: pages('zh') })}`
      : undefined;
  },
});
