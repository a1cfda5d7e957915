import { expect, type Page } from '@playwright/test';
import { board, button, play, region, stones, test } from './studio';

/** White has an open three, so a quiet move loses. */
const FOUR_THREE = '(;GM[4]SZ[9]RU[Freestyle]AB[be][ce][de][ed][ec]AW[ae][ai][ch][dh][eh]PL[B])';
const GAME = '(;RU[Freestyle]PB[Ann]PW[<b>Bo</b>];B[hh];W[cm];B[ih];W[dm];B[jh];W[aa];B[kh];W[gh];B[lh])';

const verdict = (page: Page) => region(page, 'Puzzle').getByRole('status');
const ready = (page: Page) => expect(region(page, 'Puzzle')).toHaveAttribute('aria-busy', 'false');

const open = (page: Page, text: string) =>
  region(page, 'Your games')
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.sgf', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a look at the solution fails a puzzle, and the rating outlives a reload', async ({ page }) => {
  await page.goto('#view=puzzles&set=renju&theme=foul-trap');
  await expect(page.getByTestId('rating')).toHaveText('1000');
  await button(page, 'Show the solution').click();
  await expect(verdict(page)).toContainText('The solution is');
  await expect(page.getByTestId('rating')).toHaveText(/^[89]\d\d$/);
  await page.reload();
  await expect(page.getByTestId('rating')).toHaveText(/^[89]\d\d$/);
  await expect(page.getByText('Failed puzzles that will come back: 1')).toBeVisible();
});

test('a set-up position is practised, with a refutation and a defence', async ({ page }) => {
  await page.goto('#view=puzzles');
  await open(page, FOUR_THREE);
  await button(page, 'Make puzzles').click();
  await expect(region(page, 'Puzzle')).toContainText('mine.sgf');
  await expect(stones(page)).toHaveCount(10);
  for (const [cell, words] of [
    ['h8', 'h8 loses. White wins with'],
    ['e5', 'White answers f5'],
    ['e4', 'Solved'],
  ]) {
    await ready(page);
    await play(page, cell);
    await expect(verdict(page)).toContainText(words);
  }
  await button(page, 'Analyse').click();
  await expect(page).toHaveTitle(/Analyse/);
  await expect(board(page).locator('.stone')).toHaveCount(13);
});

test('many games are summed up for one player', async ({ page }) => {
  await page.goto('#view=puzzles');
  await open(page, GAME + GAME);
  await page.getByLabel('Your name in them').fill('Cy');
  await button(page, 'Review all').click();
  await expect(page.getByRole('alert')).toContainText('<b>Bo</b>');
  await page.getByLabel('Your name in them').fill('ann');
  await button(page, 'Review all').click();
  await expect(page.getByRole('table', { name: 'Colour' }).getByRole('row').last()).toHaveText(/^Black220/);
});
