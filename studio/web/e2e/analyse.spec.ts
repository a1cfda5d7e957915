import { expect, type Page } from '@playwright/test';
import { board, button, cells, downloaded, play, region, stones, test } from './studio';

const MARKUP = '<img src=x onerror=alert(1)>';
const SGF = `(;GM[4]SZ[15]PB[${MARKUP}]PW[rays]EV[Club night];B[hh](;W[ig];B[jh])(;W[hg]C[${MARKUP}];B[gg]))`;

async function hand(page: Page, how: 'drop' | 'paste', text: string) {
  await board(page).evaluate(
    (board, { how, text }) => {
      const data = new DataTransfer();
      if (how === 'drop') data.items.add(new File([text], 'game'));
      else data.setData('text/plain', text);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      board.dispatchEvent(how === 'drop' ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    { how, text },
  );
}

test('a dropped game is walked, added to, reloaded and saved, and its text stays text', async ({ page }) => {
  await page.goto('/#view=analyse');
  await hand(page, 'drop', SGF);
  await cells(stones(page)).toEqual(['h8', 'j8', 'i9']);
  await page.keyboard.press('Home');
  await page.keyboard.press('ArrowRight');
  await button(page, 'B h9').click();
  await expect(page).toHaveURL(/moves=h8h9g9&ply=2/);
  await expect(page.getByRole('blockquote')).toHaveText(MARKUP);
  await expect(page.locator('main img')).toHaveCount(0);

  await play(page, 'a1', 'b2');
  await expect(stones(page)).toHaveCount(4);
  await page.reload();
  await button(page, 'Back to the main line').click();
  await expect(page).toHaveURL(/moves=h8i9j8&ply=1/);
  await button(page, 'Clear').click();
  await expect(region(page, 'Game')).not.toContainText(MARKUP);
  await page.goBack();
  await expect(region(page, 'Game')).toContainText(MARKUP);

  const { text } = await downloaded(page, () => page.getByLabel('Save').selectOption('sgf'));
  expect(text).toContain('EV[Club night]');
  expect(text.replaceAll('\n', '')).toContain('(;B[gg])(;B[ao];W[bn])');
});

test('a pasted game is solved and reviewed', async ({ page }) => {
  await page.goto('/#view=analyse&player=points,depth=4');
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
  const jobs = async () => (await (await request.get('/api/about')).json()).jobs;
  await page.goto('/#view=analyse&moves=h8i9');
  await button(page, 'Think').click();
  const lines = page.getByTitle('Add this line to the game');
  await expect(lines).toHaveCount(3);
  await expect(page.getByTestId('effort')).toContainText(/Depth \d+.*Thinking/s);
  await lines.first().hover();
  await expect(board(page).locator('.imagined')).not.toHaveCount(0);

  await page.getByRole('link', { name: 'Compare' }).click();
  await expect.poll(jobs).toBe(0);
});

test('what is no game is refused, and the position stays', async ({ page }) => {
  await page.goto('/#view=analyse&moves=h8i9');
  await hand(page, 'paste', 'Dear diary');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(stones(page)).toHaveCount(2);
});
