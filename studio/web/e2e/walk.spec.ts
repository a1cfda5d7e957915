/**
 * Whatever a person has opened, made or started is still there after any interruption. A seeded random walk
 * holds the page against a plain model, with a slow engine. WALKS asks for more walks, and SEED for others.
 */
import { expect, type BrowserContext, type Page } from '@playwright/test';
import fc from 'fast-check';
import { button, hand, idle, play, region, saved, test, visit } from './studio';

const WALKS = Number(process.env.WALKS ?? 1);
const STEPS = 30;
const DELAY_MS = 60;

/** No five can be made on these cells, and none is played twice. */
const CELLS = [...'acegikmo'].flatMap((column) => [1, 3, 5, 7, 9, 11, 13, 15].map((row) => column + row));

interface Node {
  cell: string;
  comment: string;
  next: Node[];
}

interface Game {
  name: string;
  rule: string;
  root: Node;
  /** The tree before each change that can be undone. */
  past: Node[];
}

const node = (cell: string, comment = '', next: Node[] = []): Node => ({ cell, comment, next });

function sgfOf({ comment, next }: Node, ply = 0): string {
  const point = (cell: string) => cell.charAt(0) + String.fromCharCode(112 - Number(cell.slice(1)));
  const lines = next.map((it) => `;${'BW'[ply % 2]}[${point(it.cell)}]${sgfOf(it, ply + 1)}`);
  return (comment && `C[${comment}]`) + (lines.length > 1 ? `(${lines.join(')(')})` : lines.join(''));
}

class Walk {
  /** By the id in their links. */
  games = new Map<string, Game>();
  weight?: string;
  answer?: string;
  hasMatch = false;
  count = 0;
  /** The node whose comment is being typed, whose letters are undone together. */
  typing = new Map<Game, Node | undefined>();
  context: BrowserContext;
  page: Page;
  other?: Page;

  constructor(context: BrowserContext, page: Page) {
    [this.context, this.page] = [context, page];
  }

  /** Where the tab says that it is. The model knows only what must be there. */
  async where() {
    await idle(this.page);
    if (!(await this.page.title()).startsWith('Analyse')) await visit(this.page, 'Analyse');
    const link = new URLSearchParams(await this.page.evaluate(() => location.hash.slice(1)));
    const game = this.games.get(link.get('game') ?? '');
    if (!game) throw new Error(`no game of the walk is open at ${link}`);
    const moves = (link.get('moves')?.match(/\D\d+/g) ?? []).slice(0, Number(link.get('ply') ?? Infinity));
    const path = [game.root];
    for (const cell of moves) path.unshift(path[0].next.find((it) => it.cell === cell) ?? node('lost'));
    expect(path.map(({ cell }) => cell)).not.toContain('lost');
    return { game, here: path[0], parent: path.at(1) };
  }

  willChange(game: Game, commented?: Node) {
    if (!commented || this.typing.get(game) !== commented) game.past.push(structuredClone(game.root));
    this.typing.set(game, commented);
  }

  async open() {
    const root = node('', '', [node('h8', '', [node('h10', 'main'), node('j8', 'side', [node('b2')])])]);
    const game = { name: `Player ${++this.count}`, rule: 'freestyle', root, past: [] };
    await hand(this.page, 'drop', `(;RU[Freestyle]PB[${game.name}]${sgfOf(root)})`, `file-${this.count}.sgf`);
    await expect(this.page.getByLabel('Black’s name')).toHaveValue(game.name);
    await idle(this.page);
    this.games.set(await this.page.evaluate(() => location.hash.split('game=')[1]), game);
  }

  async newTab(link: string) {
    const tab = await this.context.newPage();
    await tab.goto(link);
    return tab;
  }

  /** The open game is whole, on the page and in its file. */
  async check() {
    const { game, here } = await this.where();
    await expect(this.page.getByLabel('Comment')).toHaveValue(here.comment);
    await expect(this.page.getByLabel('Rule')).toHaveValue(game.rule);
    const text = await saved(this.page);
    expect(text.slice(text.indexOf('PB['))).toBe(`PB[${game.name}]${sgfOf(game.root)})`);
    return game;
  }

  /** An interruption leaves the same game open. */
  async survives(interruption: () => Promise<unknown>) {
    const { game } = await this.where();
    await interruption();
    expect(await this.check()).toBe(game);
  }

  async checkAll() {
    const { page } = this;
    await this.where();
    for (const game of this.games.values()) {
      await button(page, 'Kept games').click();
      const rows = page.getByRole('dialog').getByRole('listitem');
      await expect(rows).toHaveCount(this.games.size);
      await rows.getByText(new RegExp(`${game.name}\\b`)).click();
      expect(await this.check()).toBe(game);
    }
    await visit(page, 'Tinker');
    if (this.weight) await expect(page.getByLabel('five', { exact: true })).toHaveValue(this.weight);
    if (this.hasMatch) await expect(region(page, 'Workbench')).toContainText('95%');
    await visit(page, 'Exercises');
    await expect(page.getByLabel('A MAX')).toHaveValue(this.answer ?? '');
  }
}

/** None waits for the engine, so the next step may find it pending. */
const WORK = {
  open: (walk: Walk) => walk.where().then(() => walk.open()),
  async move(walk: Walk) {
    const { game, here } = await walk.where();
    const cell = CELLS[(++walk.count * 11) % CELLS.length];
    await play(walk.page, cell);
    walk.willChange(game);
    here.next.push(node(cell));
  },
  async comment(walk: Walk) {
    const { game, here } = await walk.where();
    await walk.page.getByLabel('Comment').fill(`note ${++walk.count}`);
    await walk.page.getByLabel('Comment').blur();
    walk.willChange(game, here);
    here.comment = `note ${walk.count}`;
  },
  stepBack: (walk: Walk) =>
    walk.where().then(() => button(walk.page, 'Previous move').click({ force: true })),
  async delete(walk: Walk) {
    const { game, here, parent } = await walk.where();
    if (!parent) return;
    await button(walk.page, 'Delete move').click();
    walk.willChange(game);
    parent.next = parent.next.filter((it) => it !== here);
  },
  async undo(walk: Walk) {
    const { game } = await walk.where();
    await button(walk.page, 'Undo').click({ force: true });
    game.root = game.past.pop() ?? game.root;
    // An earlier comment may be the last change again, and would take in the next letters.
    await WORK.move(walk);
  },
  async rename(walk: Walk) {
    const { game } = await walk.where();
    await walk.page.getByLabel('Black’s name').fill((game.name = `Renamed ${++walk.count}`));
  },
  async rule(walk: Walk) {
    const { game } = await walk.where();
    await walk.page
      .getByLabel('Rule')
      .selectOption((game.rule = game.rule === 'standard' ? 'freestyle' : 'standard'));
  },
  async weight(walk: Walk) {
    await visit(walk.page, 'Tinker');
    await walk.page.getByLabel('five', { exact: true }).fill((walk.weight = `${90_000 + ++walk.count}`));
  },
  async match(walk: Walk) {
    await visit(walk.page, 'Tinker');
    await walk.page.getByLabel('Games').selectOption('20 games');
    await button(walk.page, 'Play the match').click();
    walk.hasMatch = true;
  },
  async answer(walk: Walk) {
    await visit(walk.page, 'Exercises');
    await walk.page.getByLabel('A MAX').fill((walk.answer = `${++walk.count}`));
  },
};

const INTERRUPTIONS = {
  reload: (walk: Walk) => walk.survives(() => walk.page.reload()),
  view: (walk: Walk) => walk.survives(() => visit(walk.page, 'Play')),
  language: (walk: Walk) =>
    walk.survives(async () => {
      await button(walk.page, '中文').click();
      await button(walk.page, 'English').click();
    }),
  async back(walk: Walk) {
    await visit(walk.page, 'Compare');
    await walk.page.goBack();
    await walk.check();
  },
  async otherTab(walk: Walk) {
    await walk.where();
    [walk.page, walk.other] = [walk.other ?? (await walk.newTab(walk.page.url())), walk.page];
    await walk.page.bringToFront();
    await walk.check();
  },
  tomorrow: (walk: Walk) =>
    walk.survives(async () => {
      await walk.other?.close();
      // The last link is that of the tab that last did something.
      await visit(walk.page, 'Play');
      await walk.page.close();
      [walk.page, walk.other] = [await walk.newTab('#'), undefined];
    }),
};

const ALL = { ...WORK, ...INTERRUPTIONS };
const oneOf = (steps: object) => fc.constantFrom(...(Object.keys(steps) as (keyof typeof ALL)[]));
const step = fc.oneof(
  oneOf(WORK),
  oneOf(INTERRUPTIONS),
  fc.constantFrom('move' as const, 'comment' as const),
);

function slowEngine(delay: number) {
  const [ask, post] = [fetch, Worker.prototype.postMessage];
  window.fetch = (...all) => new Promise((go) => setTimeout(go, delay)).then(() => ask(...all));
  Worker.prototype.postMessage = function (message: unknown) {
    setTimeout(() => post.call(this, message), delay);
  };
}

test('a random walk loses nothing', async ({ browser, baseURL }) => {
  test.setTimeout(WALKS * 300_000);
  const property = fc.asyncProperty(fc.array(step, { minLength: STEPS, maxLength: STEPS }), async (steps) => {
    const context = await browser.newContext({ baseURL });
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    try {
      await context.addInitScript(slowEngine, DELAY_MS);
      const walk = new Walk(context, await context.newPage());
      await walk.page.goto('#view=analyse');
      await walk.open();
      for (const name of steps) await test.step(name, () => ALL[name](walk));
      await INTERRUPTIONS.tomorrow(walk);
      await walk.checkAll();
      expect(faults).toEqual([]);
    } finally {
      await context.close();
    }
  });
  const seed = Number(process.env.SEED ?? test.info().project.name.length);
  await fc.assert(property, { seed, numRuns: WALKS, unbiased: true, endOnFailure: true });
});
