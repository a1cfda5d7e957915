import { expect } from '@playwright/test';
import {
  board,
  button,
  cells,
  downloaded,
  hand,
  idle,
  numberIn,
  play,
  region,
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
  await button(page, '2 h9').click();
  await expect(page).toHaveURL(/moves=h8h9g9&ply=2/);
  await expect(page.getByLabel('Comment')).toHaveValue(MARKUP);
  await expect(page.locator('main img')).toHaveCount(0);

  await play(page, 'a1', 'b2');
  await expect(stones(page)).toHaveCount(4);
  await page.reload();
  await button(page, 'Back to the main line').click();
  await expect(page).toHaveURL(/moves=h8i9j8&ply=1/);
  await button(page, 'Clear').click();
  await expect(page.getByLabel('Black’s name')).toHaveValue('');
  await page.goBack();
  await expect(page.getByLabel('Black’s name')).toHaveValue(MARKUP);

  const text = await saved(page);
  expect(text).toContain('EV[Club night]');
  expect(text).toContain('(;B[gg])(;B[ao];W[bn])');
});

test('a pasted game is solved and reviewed', async ({ page }) => {
  await page.goto('#view=analyse&player=points,depth=4');
  await hand(page, 'paste', '1. h8 h9\n2. i8 i9\n3. j8 a1');
  await expect(stones(page)).toHaveCount(6);

  await button(page, 'VCF').click();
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
  await expect(board(page).locator('.badge')).toHaveText([/^\d+%$/, /^\d+%$/, /^\d+%$/]);
  await expect(page.getByRole('meter')).toBeVisible();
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
    expect(numberIn(await page.locator('.lines > span').first().textContent())).toBe(variations[0].score);
  }
});

test('a verdict stands along its line', async ({ page }) => {
  await page.goto('#view=analyse&moves=e8d8f8e9g8g11h7j9h6i5');
  await button(page, 'VCF').click();
  await expect(page.getByRole('status')).toContainText('Black wins');
  await page.keyboard.press('ArrowRight');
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

test('the tree shows variations, comments and marks', async ({ page }) => {
  await page.goto('#view=analyse');
  await hand(page, 'drop', '(;;B[hh]TE[1](;W[ig]C[wide]TR[aa])(;W[hg]BM[2](;B[gg])(;B[ff])))');
  await expect(page.getByRole('list', { name: 'Moves' })).toHaveText(
    /1h8!\s*2i9\s*wide\s*2h9\?\?\s*3g9\s*3f10/,
  );
  await expect(board(page).locator('.badge')).toHaveText('△');
  await button(page, '3 f10').click();
  await cells(stones(page)).toEqual(expect.arrayContaining(['h8', 'h9', 'f10']));
});

test('a review’s better move is drawn, stepped through, turned with the game and saved', async ({ page }) => {
  await page.goto('#view=analyse&moves=h8g8i8h9j8i10k8a5&player=points,depth=2');
  await button(page, 'Review').click();
  await expect(region(page, 'Review')).toContainText('100%, proved');
  await page.getByRole('button', { name: /^7\. k8/ }).click();
  await cells(board(page).locator('.better')).toEqual(['l8']);
  expect(await saved(page)).toMatch(/\(;B\[kh\]C\[wuzi: k8 .*Better was l8\.\]BM\[2\].*\(;B\[lh\];W/);
  await page.getByTitle('Step through l8').first().click();
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/moves=h8g8i8h9j8i10l8\w+(&ply=8)?&/);
  await expect(stones(page)).toHaveCount(8);
  await button(page, 'Mirror').click();
  await expect(region(page, 'Review')).toContainText('7. e8');
});

test('a file is turned, mirrored, renamed, read in another encoding and saved as a library', async ({
  page,
}) => {
  await page.goto('#view=analyse');
  const buffer = Buffer.from('(;RU[Renju]PB[\xba\xda];B[hh];W[ha])', 'latin1');
  await page.locator('[type=file]').setInputFiles({ name: 'old.sgf', mimeType: 'text/plain', buffer });
  await page.getByLabel('Encoding').selectOption('GBK');
  await expect(page.getByLabel('Black’s name')).toHaveValue('黑');
  await play(page, 'a1');
  await page.getByLabel('White’s name').fill('Bob');
  await button(page, 'Turn').click();
  await button(page, 'Mirror').click();
  await expect(page).toHaveURL(/moves=h8a8o15/);
  await page.reload();
  expect(await saved(page)).toContain('PB[黑]PW[Bob];B[hh];W[ah];B[oa])');
  const { name, text } = await downloaded(page, () => button(page, '.lib').click());
  expect([name, text.slice(1, 7)]).toEqual(['old.lib', 'RenLib']);
  await expect(page.getByRole('status')).toHaveText('That format cannot hold: names.');
});

test('a position is set up and played on, and its moves and picture are copied', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#view=analyse&moves=h8i9');
  await button(page, 'Set up').click();
  await expect(region(page, 'Set up')).toBeVisible();
  await play(page, 'i9', 'a1');
  await button(page.getByRole('group', { name: 'To move' }), 'White').click();
  await idle(page);
  await page.reload();
  await button(page, 'Done').click();
  await play(page, 'b2');
  await expect(page.getByTestId('status')).toHaveText('Black to move');
  await button(page, 'Copy moves').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('b2');
  await button(page, 'Copy picture').click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0]?.types))
    .toEqual(['image/png']);
});

test('a library of 600,000 nodes takes edits, and is saved', async ({ page }) => {
  const entries = [Buffer.from('\xffRenLib\xff\x03\x00', 'latin1'), Buffer.alloc(10, 0xff)];
  // Each ply has a row of its own, and its moves lie two cells apart. Flags: has a sibling, and is a leaf.
  const WIDTHS = [2, 7, 7, 7, 7, 6, 6, 3];
  const grow = (ply: number, into: number[]) => {
    for (let index = 0; index < (WIDTHS[ply] ?? 0); index++) {
      into.push(
        16 * ply + 2 * index + 1,
        (index + 1 < WIDTHS[ply] ? 0x80 : 0) | (WIDTHS[ply + 1] ? 0 : 0x40),
      );
      grow(ply + 1, into);
    }
    return into;
  };
  const buffer = Buffer.concat([...entries, Buffer.from(grow(0, [0, 0]))]);
  expect(buffer.length).toBeGreaterThan(1_200_000);
  await page.goto('#view=analyse');
  await page.locator('[type=file]').setInputFiles({ name: 'large.lib', mimeType: 'text/plain', buffer });
  await expect(stones(page)).toHaveCount(8);
  await play(page, 'o1');
  await page.getByLabel('Comment').pressSequentially('new idea');
  const { text } = await downloaded(page, () => button(page, '.lib').click());
  expect([text.length > 1_200_000, text.includes('new idea')]).toEqual([true, true]);
});
