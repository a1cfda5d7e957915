import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { at, board, button, cells, stones, test } from './studio';

test('a bad link says what is wrong with it', async ({ page }) => {
  for (const [link, words] of [
    ['view=compare&moves=h8h8', 'move 2: h8 is taken'],
    ['view=chess', 'play, compare, search, tinker, analyse'],
    ['side=red', 'black, white or both'],
    ['size=big', 'size is a whole number'],
    ['view=play&side=white&player=cmd=engine', 'no outside engine'],
  ]) {
    await page.goto(`#${link}`);
    await expect(page.getByRole('alert')).toContainText(words);
  }
});

test('every link in the manual opens without a complaint', async ({ page }) => {
  const docs = join(import.meta.dirname, '../../../docs');
  const pages = readdirSync(docs, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.md'),
  );
  const text = pages.map((name) => readFileSync(join(docs, name), 'utf8')).join('\n');
  const found = text.match(/(?<=:5555\/?)#[^\s>`]+/g) ?? [];
  // A typed tree has brackets of its own, so a link ends at the first that closes none.
  const links = new Set(found.map((link) => link.split(')').slice(0, link.split('(').length).join(')')));
  expect(links.size).toBeGreaterThan(0);
  for (const link of links) {
    await page.goto('about:blank');
    await page.goto(link);
    const ready = {
      compare: '[data-testid=total]',
      search: '[data-testid=counts]',
      tinker: '.best',
      course: 'article',
      exercises: 'main button',
      puzzles: '[data-testid=rating]',
    };
    const [, selector = '[data-testid=status]'] =
      Object.entries(ready).find(([view]) => link.includes(view)) ?? [];
    await page.locator(`${selector}, [role=alert]`).first().waitFor();
    await expect(page.getByRole('alert'), link).toHaveCount(0);
  }
});

test('the theme follows the system until one is chosen', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await button(page, 'Use the light theme').click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

test('a projector shows the verdict and the count', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const [view, id] of [
    ['compare', 'verdict'],
    ['search', 'counts'],
  ]) {
    await page.goto(`#view=${view}&moves=h8i9j8i8`);
    await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });
  }
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });
  const NAMES =
    /wuzi|lines|rays|points|strings|pattern|nnue|alpha-?beta|width|depth|classes|MAX|MIN|TOML|sgf|psq|txt|lib|rec|UCB|UCT|MCTS|mix|UTF|GBK|Big|Shift|JIS|EUC|windows|VC[FT]|[XO]+/gi;

  test('no view holds English, until it is switched on', async ({ page }) => {
    for (const [link, ready] of [
      ['view=play&rule=renju&moves=h8a1i8a3j9a5j10a7', '三三'],
      ['view=compare&moves=h8i9j8i8&player=lines;rays;points;pattern;nnue', '先手'],
      ['view=search&moves=h8i9j8i8&step=5', '个叶子'],
      ['view=tinker', '活三'],
      ['view=tinker&player=lines', '赢法'],
      ['view=tinker&player=rays', '防守百分比'],
      ['view=exercises&kind=score', '跳冲四'],
      ['view=exercises', 'MIN'],
      ['view=exercises&kind=ucb', '访问'],
      ['view=analyse&moves=h8', '轮到白方'],
    ]) {
      await page.goto(`#${link}`);
      await expect(page.getByRole('main')).toContainText(ready);
      expect(
        (await page.locator('body').innerText()).replace(NAMES, '').match(/[a-z]{3,}/gi),
        link,
      ).toBeNull();
    }
    await button(page, 'English').click();
    await expect(page.getByTestId('status')).toHaveText('White to move');
    await page.reload();
    await expect(page).toHaveTitle(/Analyse/);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

  test('every view keeps the position and fits the width', async ({ page }) => {
    await page.goto('#moves=h8i9j8i8');
    for (const view of ['Compare', 'Search', 'Tinker', 'Analyse', 'Play']) {
      await page.getByRole('link', { name: view }).tap();
      await expect(page).toHaveTitle(`${view} · wuzi studio`);
      await expect(stones(page)).toHaveCount(4);
      await expect(button(page, 'Copy link')).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(320);
    }
  });

  test('targets fit a finger, and a tapped remark keeps the board in sight', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto('#view=analyse&moves=h8g8i8h9j8i10k8a5&player=points,depth=2');
    await button(page, 'Review').tap();
    await page.getByRole('button', { name: /^8\. a5/ }).tap();
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    const heights = await page
      .locator('button, select, nav a')
      .evaluateAll((all) => all.map((it) => it.clientHeight));
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(38);
  });

  test('on its side, the board fits', async ({ page }) => {
    await page.setViewportSize({ width: 667, height: 375 });
    for (const view of ['play', 'analyse']) {
      await page.goto(`#view=${view}`);
      await expect(board(page)).toBeInViewport({ ratio: 1 });
    }
  });

  test('one tap points and a second plays', async ({ page }) => {
    await page.goto('#view=compare');
    await board(page).tap(await at(board(page), 'c3'));
    await expect(page.getByText('Move c3')).toHaveCount(3);
    await board(page).tap(await at(board(page), 'c3'));
    await cells(stones(page)).toEqual(['c3']);
  });
});
