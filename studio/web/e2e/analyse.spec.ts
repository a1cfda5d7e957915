import { expect } from '@playwright/test';
import {
  board,
  button,
  cells,
  hand,
  numberIn,
  play,
  region,
  reloadOnceKept,
  saved,
  stones,
  test,
  wuzi,
} from './studio';

const MARKUP = '<img src=x onerror=alert(1)>';
const SGF = `(;GM[4]SZ[15]PB[${MARKUP}]PW[rays]EV[Club night];B[hh](;W[ig];B[jh])(;W[hg]C[${MARKUP}];B[gg]))`;

test('a dropped game is walked, added to, reloaded and saved, and its text stays text', async ({ page }) => {
  await page.goto('#view=analyse');
  await hand(page, 'drop', SGF);
  await cells(stones(page)).toEqual(['h8', 'j8', 'i9']);
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await button(page, 'B h9').click();
  await expect(page).toHaveURL(/moves=h8h9g9&ply=2/);
  await expect(page.getByLabel('Comment')).toHaveValue(MARKUP);
  await expect(page.locator('main img')).toHaveCount(0);

  await play(page, 'a1', 'b2');
  await expect(stones(page)).toHaveCount(4);
  await reloadOnceKept(page);
  await button(page, 'Back to the main line').click();
  await expect(page).toHaveURL(/moves=h8i9j8&ply=1/);
  await button(page, 'Clear').click();
  await expect(region(page, 'Game')).not.toContainText(MARKUP);
  await page.goBack();
  await expect(region(page, 'Game')).toContainText(MARKUP);

  const text = await saved(page);
  expect(text).toContain('EV[Club night]');
  expect(text).toContain('(;B[gg])(;B[ao];W[bn])');
});

test('a pasted game is solved and reviewed', async ({ page }) => {
  await page.goto('#view=analyse&player=points,depth=4');
  await hand(page, 'paste', '1. h8 h9\n2. i8 i9\n3. j8 a1');
  await expect(stones(page)).toHaveCount(6);

  await button(page, 'By fours (VCF)').click();
  await expect(page.getByRole('status')).toContainText('Black wins by fours');
  await cells(board(page).locator('.imagined')).toEqual([expect.stringMatching(/^[gk]8$/)]);

  await button(page, 'Review').click();
  await expect(region(page, 'Review')).toContainText('Black’s win rate: 100%, proved');
  await page.getByRole('img', { name: 'win rate' }).click({ position: { x: 3, y: 50 } });
  await expect(stones(page)).toHaveCount(1);
});

test('the best lines stream in, and the search ends with its view', async ({ page, request }) => {
  await page.goto('#view=analyse&moves=h8i9');
  await button(page, 'Think').click();
  const lines = page.getByTitle('Add this line to the game');
  await expect(lines).toHaveCount(3);
  await expect(page.getByTestId('effort')).toContainText(/Depth \d+.*Thinking/s);
  await lines.first().hover();
  await expect(board(page).locator('.imagined')).not.toHaveCount(0);

  await page.getByRole('link', { name: 'Compare' }).click();
  if (test.info().project.name === 'file') await expect.poll(() => page.workers().length).toBe(1);
  else await expect.poll(async () => (await (await request.get('/api/about')).json()).jobs).toBe(0);
});

test('what is no game is refused, and the position stays', async ({ page }) => {
  await page.goto('#view=analyse&moves=h8i9');
  await hand(page, 'paste', 'Dear diary');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(stones(page)).toHaveCount(2);
});

test('at fixed nodes the page finds the moves and the scores of wuzi best', async ({ page }) => {
  for (const player of ['nnue,nodes=20000', 'pattern,nodes=20000', 'rays,nodes=5000']) {
    const { variations, nodes } = wuzi('best', 'h8i9j8', '--eval', player, '--multipv', '3');
    await page.goto(`#view=analyse&moves=h8i9j8&think=on&player=${player}`);
    await expect(page.getByTestId('effort')).toContainText(nodes.toLocaleString('en'));
    const lines = page.getByTitle('Add this line to the game');
    await expect(lines).toHaveText(variations.map(({ pv }: { pv: string[] }) => pv.join(' ')));
    expect(numberIn(await page.locator('.lines > b').first().textContent())).toBe(variations[0].score);
  }
});

test('a verdict stands along its line', async ({ page }) => {
  await page.goto('#view=analyse&moves=e8d8f8e9g8g11h7j9h6i5');
  await button(page, 'By fours (VCF)').click();
  await page.getByTitle('Add this line to the game').click();
  await page.keyboard.press('ArrowRight');
  await expect(stones(page)).toHaveCount(12);
  await expect(page.getByRole('status')).toContainText('Black wins by fours');
  await play(page, 'a1');
  await expect(page.getByRole('status')).toHaveCount(0);
});

test('a stopped review says so, and each line keeps its own', async ({ page }) => {
  const review = region(page, 'Review');
  await page.goto('#view=analyse&moves=h8g8i8h9j8i10k8a5&player=points,depth=2');
  await button(page, 'Review').click();
  await expect(review).toContainText('8. a5');
  await page.keyboard.press('ArrowLeft');
  await play(page, 'b2');
  await button(page, 'Review').click();
  await expect(review).toContainText('8. b2');
  await button(page, 'Back to the main line').click();
  await expect(review).toContainText('8. a5');

  await page.goto('#view=analyse&moves=h8a1o15a15o1c3m13c13&player=nnue,time=1s');
  await button(page, 'Review').click();
  await expect(review).toContainText(/\d of 8 moves/);
  await button(page, 'Stop').click();
  await expect(review).toContainText('Stopped after');
  await expect(review).not.toContainText('No mistake');
});
