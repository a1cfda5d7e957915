/** What is kept beside the games' trees: openings, levels, jobs and tables, and the file that holds it all. */
import { expect } from '@playwright/test';
import {
  button,
  downloaded,
  hand,
  holdEngine,
  keptGame,
  needsServer,
  play,
  region,
  saved,
  stones,
  test,
  visit,
} from './studio';

test('a comment goes to the move that is pending, and both outlive a reload', async ({ page }) => {
  needsServer();
  await page.goto('#view=analyse&moves=h8');
  await page.getByLabel('Comment').fill('first');
  const release = await holdEngine(page);
  await play(page, 'i9');
  await page.getByLabel('Comment').pressSequentially('second');
  await expect(stones(page)).toHaveCount(1);
  await release();
  await page.reload();
  expect(await saved(page)).toContain(';B[hh]C[first];W[ig]C[second])');
});

test('a move that is clicked after the five is taken out again', async ({ page }) => {
  needsServer();
  await page.goto('#view=analyse&moves=h8a1i8a3j8a5k8a7');
  await expect(stones(page)).toHaveCount(8);
  const release = await holdEngine(page);
  await play(page, 'l8', 'c3');
  await release();
  await expect(page.getByRole('alert')).toContainText('the game is over');
  expect(await saved(page)).toMatch(/;B\[lh\]\)$/);
});

test('a change of language restarts nothing, in this tab or another', async ({ page, context }) => {
  await page.goto('#view=analyse');
  await page.getByPlaceholder('Paste or drop').fill('h8 i9');
  const tab = await context.newPage();
  await tab.goto('#view=analyse');
  await button(tab, '中文').click();
  await expect(page.getByTestId('status')).toHaveText('轮到黑方');
  await expect(page.locator('form input').first()).toHaveValue('h8 i9');
});

test('a kept game has its players, rule, length and result, and resumes at its level', async ({ page }) => {
  await page.goto('#rule=standard&moves=h8a1i8a3j8a5k8a7&player=hard');
  await play(page, 'l8');
  await expect(page.getByText('You win!')).toBeVisible();
  await button(page, 'New game').click();
  await button(page, 'Novice').click();
  await keptGame(page, /You\s+wuzi hard.*Standard 15×15 · 9 moves · Black won/s);
  await expect(button(page, 'Hard')).toHaveAttribute('aria-pressed', 'true');
  expect((await downloaded(page, () => button(page, 'Save').click())).text).toContain('PW[wuzi hard]');
  await button(page, 'Review the game').click();
  await expect(region(page, 'Review')).toContainText('100%, proved');
});

test('a review goes on in another view and after a reload, and outlives a deleted move', async ({ page }) => {
  await page.goto('#view=analyse&moves=h8g8i8h9j8i10k8a5l8&player=points,time=100ms');
  await button(page, 'Review').click();
  await visit(page, 'Play');
  await page.reload();
  await visit(page, 'Analyse');
  await expect(region(page, 'Review')).toContainText('100%, proved');
  await button(page, 'Delete move').click();
  await expect(stones(page)).toHaveCount(8);
  await expect(region(page, 'Review')).toContainText('8. a5');
});

test('a match that was stopped says so, and one whose tab is closed goes on in another', async ({
  page,
  context,
}) => {
  const tab = await context.newPage();
  await tab.goto('#view=tinker&depth=6&games=2000');
  await button(tab, 'Play the match').click();
  await page.goto('#view=tinker');
  await expect(button(page, 'Stop')).toBeVisible();
  await tab.close();
  const tally = page.getByTestId('tally');
  await expect(tally).not.toHaveText(String(await tally.textContent()));
  await button(page, 'Stop').click();
  await page.reload();
  await expect(region(page, 'Workbench')).toContainText('Stopped before the end');
  await expect(region(page, 'Workbench')).not.toContainText('95%');
});

test('a backup brings games, tables and answers to another browser, and takes nothing from it', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto('#view=tinker&player=lines');
  await page.getByLabel('one', { exact: true }).fill('-77');
  await visit(page, 'Exercises');
  await page.getByLabel('A MAX').fill('5');
  await visit(page, 'Analyse');
  await hand(page, 'drop', '(;PB[Ann]EV[Club];B[hh]C[fine])', 'club.sgf');
  await expect(stones(page)).toHaveCount(1);
  await button(page, 'Kept games').click();
  const { name, text } = await downloaded(page, () => button(page, 'Back up everything').click());

  const other = await browser.newPage({ baseURL });
  await other.goto('#view=tinker&player=lines');
  await other.getByLabel('one', { exact: true }).fill('-88');
  await visit(other, 'Analyse');
  await button(other, 'Kept games').click();
  const restore = (text: string) =>
    other
      .locator('dialog [type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await restore(text.replace('"edits":[]', '"edits":7'));
  await expect(other.getByRole('alert')).toContainText('damaged');
  await restore(text);
  await other.getByRole('dialog').getByText('Ann').click();
  await expect(stones(other)).toHaveCount(1);
  expect(await saved(other)).toContain('EV[Club];B[hh]C[fine]');
  await visit(other, 'Exercises');
  await expect(other.getByLabel('A MAX')).toHaveValue('5');
  await visit(other, 'Tinker');
  await expect(other.getByLabel('one', { exact: true })).toHaveValue('-88');
  await other.getByText('Versions (1)').click();
  await button(other, 'Go back to it').click();
  await expect(other.getByLabel('one', { exact: true })).toHaveValue('-77');
  await other.close();
});

test('the browser is asked to keep the storage once there is work in it', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => !!(document.body.dataset.asked = 'yes');
  });
  await page.goto('#view=analyse');
  await play(page, 'h8');
  await expect(page.locator('body')).toHaveAttribute('data-asked', 'yes');
});

test('a browser that is too old is told so', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, 'toSorted'));
  await page.goto('#');
  await expect(page.getByText('This one is too old')).toBeVisible();
});
