/** Each game keeps its own tree, names, rule and changes. */
import { expect } from '@playwright/test';
import {
  board,
  button,
  cells,
  downloaded,
  hand,
  play,
  region,
  keptGame,
  saved,
  stones,
  test,
  visit,
} from './studio';

const A = '(;GM[4]PB[Ann]RU[Swap2]EV[Club night]RE[B+R];B[hh];W[ig];B[jh];W[ih]C[only move]LB[aa:x];B[ii])';

test.beforeEach(({ page }) => page.goto('#view=analyse'));

test('Back returns to each game whole, and so does the list in a new tab', async ({ page, context }) => {
  await hand(page, 'drop', A, 'club.sgf');
  await expect(region(page, 'Game')).toContainText('Club night · Recorded result: B+R');
  await page.keyboard.press('ArrowLeft');
  await expect(board(page).locator('.badge')).toHaveText('x');
  await play(page, 'a1');
  await expect(stones(page)).toHaveCount(5);
  for (const name of ['Bob', 'Cy']) {
    await hand(page, 'drop', `(;PB[${name}];B[hh];W[ig];B[jh];W[ih])`);
    await expect(page.getByLabel('Black’s name')).toHaveValue(name);
  }
  await page.goBack();
  await expect(page.getByLabel('Black’s name')).toHaveValue('Bob');
  await page.goBack();
  await expect(page.getByLabel('Black’s name')).toHaveValue('Ann');
  const { name, text } = await downloaded(page, () => button(page, '.sgf').click());
  expect([name, text.match(/RU\[.*?\]/)?.[0]]).toEqual(['club.sgf', 'RU[Swap2]']);
  expect(text.replaceAll('\n', '')).toContain('LB[aa:x](;B[ii])(;B[ao])');

  const tab = await context.newPage();
  await tab.goto('#view=analyse');
  await keptGame(tab, /club/);
  await expect(tab.getByLabel('Black’s name')).toHaveValue('Ann');
  expect(await saved(tab)).toBe(await saved(page));
});

test('two tabs work on one game', async ({ page, context }) => {
  await hand(page, 'paste', A);
  await expect(stones(page)).toHaveCount(5);
  const tab = await context.newPage();
  await tab.goto('#view=analyse');
  await keptGame(tab, /Ann/);
  await expect(stones(tab)).toHaveCount(5);
  await play(tab, 'a1');
  await expect(stones(tab)).toHaveCount(6);
  await play(page, 'b2');
  await expect(stones(page)).toHaveCount(6);
  await tab.reload();
  await cells(stones(tab)).toEqual(expect.arrayContaining(['a1']));
  for (const either of [page, tab]) expect(await saved(either)).toContain(';B[ii](;W[ao])(;W[bn])');
});

test('a new game that shares its moves is no part of the open one', async ({ page }) => {
  await hand(page, 'drop', A);
  await expect(stones(page)).toHaveCount(5);
  await visit(page, 'Play');
  await button(page, 'New game').click();
  await expect(stones(page)).toHaveCount(0);
  await button(page, 'Both sides').click();
  await play(page, 'h8', 'i9', 'j8', 'i8', 'c3');
  await visit(page, 'Analyse');
  expect(await saved(page)).not.toContain('Ann');
});

test('the games of one file keep their variations', async ({ page }) => {
  await hand(page, 'drop', '(;B[hh])(;B[aa])');
  await expect(stones(page)).toHaveCount(1);
  await play(page, 'i9');
  for (const [number, moves] of [
    ['2', ['a15']],
    ['1', ['h8', 'i9']],
  ] as const) {
    await page.getByRole('spinbutton').fill(number);
    await page.getByRole('spinbutton').blur();
    await cells(stones(page)).toEqual(moves);
  }
  expect(await saved(page)).not.toContain('RU[');
});

test('a file takes no rule from the last one, and a change of rule restores what was cut', async ({
  page,
}) => {
  await hand(page, 'drop', '(;RU[Renju];B[hh])');
  await expect(page.getByLabel('Rule')).toHaveValue('renju');
  await hand(page, 'paste', 'h8a1i8a3j9a5j10a7j8b2c3');
  await expect(region(page, 'Game')).toContainText('freestyle is assumed');
  await expect(stones(page)).toHaveCount(11);
  await page.getByLabel('Rule').selectOption('renju');
  await expect(stones(page)).toHaveCount(9);
  await page.getByLabel('Rule').selectOption('freestyle');
  await expect(stones(page)).toHaveCount(11);
  await button(page, 'Delete move').click();
  await page.getByLabel('Rule').selectOption('standard');
  await expect(page).toHaveURL(/rule=standard/);
  expect(await saved(page)).toMatch(/;W\[bn\]\)$/);
});

test('moves played on from a break are there when the game is reopened', async ({ page }) => {
  await hand(page, 'paste', 'h8 i9 j8 i8 i7 g9 h8 h7');
  await expect(stones(page)).toHaveCount(6);
  await play(page, 'a1', 'b2');
  await expect(stones(page)).toHaveCount(8);
  const sgf = await saved(page);
  await button(page, 'Clear').click();
  await expect(stones(page)).toHaveCount(0);
  await hand(page, 'drop', sgf);
  await expect(stones(page)).toHaveCount(8);
});

test('a move is deleted, a line promoted and a comment changed, and each is undone', async ({ page }) => {
  await hand(page, 'drop', A);
  await expect(stones(page)).toHaveCount(5);
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByLabel('Comment')).toHaveValue('only move');
  await page.getByLabel('Comment').press('End');
  await page.getByLabel('Comment').pressSequentially(' [really]');
  await play(page, 'a1', 'b2');
  await expect(stones(page)).toHaveCount(6);
  await button(page, 'Delete move').click();
  await expect(stones(page)).toHaveCount(5);
  await button(page, 'Make main line').click();
  await expect(button(page, 'Make main line')).toHaveCount(0);
  const changed = await saved(page);
  expect(changed).toContain('C[only move [really\\]](;B[ao])(;B[ii])');

  for (let count = 0; count < 5; count++) await page.keyboard.press('Control+z');
  await expect(page.getByLabel('Comment')).toHaveValue('only move');
  for (let count = 0; count < 5; count++) await button(page, 'Redo').click({ force: true });
  await expect(button(page, 'Redo')).toHaveAttribute('aria-disabled', 'true');
  await page.reload();
  expect(await saved(page)).toBe(changed);
});

test('the moves before a set-up are reached, and added to', async ({ page }) => {
  await hand(page, 'drop', '(;B[hh];W[ig];AB[aa]AE[hh];W[bb])');
  await cells(stones(page)).toEqual(['a15', 'i9', 'b14']);
  await button(page, 'Before the set-up').click();
  await cells(stones(page)).toEqual(['h8', 'i9']);
  await play(page, 'c3');
  await expect(stones(page)).toHaveCount(3);
  expect(await saved(page)).toContain(';W[ig](;AB[aa]AE[hh];W[bb])(;B[cm])');
});

test('the arrow keys walk the game after a paste and after saving', async ({ page }) => {
  await page.getByPlaceholder('Paste or drop').fill('h8 i9 j8');
  await page.keyboard.press('Enter');
  await expect(stones(page)).toHaveCount(3);
  await page.keyboard.press('ArrowLeft');
  await expect(stones(page)).toHaveCount(2);
  await saved(page);
  await page.keyboard.press('ArrowLeft');
  await expect(stones(page)).toHaveCount(1);
});
