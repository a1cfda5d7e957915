import { expect } from '@playwright/test';
import {
  at,
  board,
  button,
  cells,
  needsServer,
  numberIn,
  play,
  region,
  serve,
  stones,
  test,
  wuzi,
} from './studio';

test('the heat maps follow the moves, and are those of wuzi compare', async ({ page }) => {
  await page.goto('#view=compare&moves=h8i9');
  await play(page, 'j8', 'i8');
  for (const { evaluator, move, score } of wuzi('compare', 'h8i9j8i8').evaluators) {
    const panel = region(page, evaluator);
    await cells(panel.locator('.best')).toEqual([move]);
    await button(page, 'Clear').hover();
    await expect.poll(async () => numberIn(await panel.getByTestId('total').textContent())).toBe(score);
  }
  await expect(page.getByTestId('verdict').getByRole('row')).toHaveText([
    /Rank of/,
    /^lines/,
    /^rays/,
    /^points/,
  ]);
  await page.keyboard.press('ArrowLeft');
  await expect(stones(page)).toHaveCount(3);
  await expect(page).toHaveURL(/#view=compare&moves=h8i9j8i8&ply=3&game=\w+$/);
});

test('a cell shows its terms, which stay while one of them lights its stones and lines', async ({ page }) => {
  await page.goto('#view=compare&moves=h8a1i8a3');
  const lines = region(page, 'lines');
  await board(lines).hover(await at(board(lines), 'j8'));
  await expect(page.getByText('Move j8')).toHaveCount(3);
  // The mouse has to rest on a cell for it to stay chosen.
  await page.waitForTimeout(600);

  await lines.getByRole('button').first().hover();
  await cells(lines.locator('.lit')).toEqual(expect.arrayContaining(['h8', 'i8']));
  await expect(lines.locator('.lit-line')).not.toHaveCount(0);
  const values = await lines.locator('.value').allTextContents();
  const sum = values.reduce((sum, value) => sum + numberIn(value), 0);
  expect(sum).toBe(wuzi('eval', 'h8a1i8a3', '--eval', 'lines', '--move', 'j8').score);
});

test('any evaluator can join, with its options', async ({ page }) => {
  await page.goto('#view=compare&player=rays,pairing=off');
  await button(page, 'Example').click();
  await expect(stones(page)).toHaveCount(6);
  await button(page, 'pattern').click();
  for (const name of ['rays,pairing=off', 'pattern']) {
    await expect(region(page, name).locator('.best')).toHaveCount(1);
    await expect(region(page, name).getByTestId('total')).toBeVisible();
  }
});

test('a disagreement is found and judged', async ({ page }) => {
  await page.goto('#view=compare');
  await button(page, 'Find a disagreement').click();
  await expect(page.getByTestId('verdict')).toContainText('They');
  await expect(stones(page)).not.toHaveCount(0);
  await button(page, 'Who is right?').click();
  await expect(page.getByRole('status')).toContainText(/Wrong: (lines|rays|points)/);
});

test('while a reply is slow, no number stands under another’s name', async ({ page }) => {
  needsServer();
  await page.goto('#view=compare&moves=h8i9j8');
  const total = region(page, 'rays').getByTestId('total');
  const before = await total.textContent();
  await page.route('**/api/**', () => {});
  await button(page, 'lines').click();
  await button(page, 'nnue').click();
  await expect(region(page, 'nnue').getByTestId('total')).toHaveCount(0);
  await expect(total).toHaveText(String(before));
});

test('the page goes on when the server is back', async ({ page }) => {
  needsServer();
  const first = await serve();
  await page.goto(`${first.address}#view=compare&moves=h8`);
  await expect(region(page, 'rays').getByTestId('total')).toBeVisible();
  await first.stop();
  await play(page, 'i9');
  await expect(page.getByRole('alert')).toContainText('does not answer');
  const second = await serve(new URL(first.address).port);
  await expect(stones(page)).toHaveCount(2).finally(second.stop);
});
