import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { at, board, button, cells, stones, test } from './studio';

test('a bad link says what is wrong with it', async ({ page }) => {
  for (const [link, words] of [
    ['view=compare&moves=h8h8', 'move 2: h8 is taken'],
    ['view=chess', 'play, compare, search, tinker, analyse'],
    ['size=big', 'size is a whole number'],
    ['view=play&side=white&player=cmd=engine', 'no outside engine'],
  ]) {
    await page.goto(`/#${link}`);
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
    await page.goto(`/${link}`);
    const ready = { compare: '[data-testid=total]', search: '[data-testid=counts]', tinker: '.best' };
    const [, selector = '[data-testid=status]'] =
      Object.entries(ready).find(([view]) => link.includes(view)) ?? [];
    await page.locator(`${selector}, [role=alert]`).first().waitFor();
    await expect(page.getByRole('alert'), link).toHaveCount(0);
  }
});

test('the theme follows the system until one is chosen', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await button(page, 'Use the light theme').click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('every view keeps the position and fits the width', async ({ page }) => {
    await page.goto('/#moves=h8i9j8i8');
    for (const view of ['Compare', 'Search', 'Tinker', 'Analyse', 'Play']) {
      await page.getByRole('link', { name: view }).tap();
      await expect(page).toHaveTitle(`${view} · wuzi studio`);
      await expect(stones(page)).toHaveCount(4);
      await page.waitForLoadState('networkidle');
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(360);
    }
  });

  test('one tap points and a second plays', async ({ page }) => {
    await page.goto('/#view=compare');
    await board(page).tap(await at(board(page), 'c3'));
    await expect(page.getByText('Move c3')).toHaveCount(3);
    await board(page).tap(await at(board(page), 'c3'));
    await cells(stones(page)).toEqual(['c3']);
  });
});
