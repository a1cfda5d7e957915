/** What a released page kept in the browser is still read. */
import { expect } from '@playwright/test';
import { button, keptGame, region, saved, test } from './studio';

const WEIGHTS = `five = 100000
double_four = 10000
single_four = 5000
double_three = 2000
single_three = 1000
double_two = 500
single_two = 200
one = -77
`;

test('version 1 of the edited weights and the theme', async ({ page }) => {
  await page.addInitScript((lines) => {
    localStorage.setItem('wuzi.1.weights', JSON.stringify({ lines }));
    localStorage.setItem('wuzi.1.theme', '"dark"');
  }, WEIGHTS);
  await page.goto('#view=tinker&player=lines&moves=h8i9');
  await expect(page.getByLabel('one', { exact: true })).toHaveValue('-77');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a link to play against edited weights', async ({ page }) => {
  await page.addInitScript(
    (lines) => localStorage.setItem('wuzi.1.weights', JSON.stringify({ lines })),
    WEIGHTS,
  );
  await page.goto('#view=play&player=lines,depth=4,extend=on&edited=lines');
  await expect(button(page, 'my-lines')).toHaveAttribute('aria-pressed', 'true');
});

function storeFirstGame() {
  const line = ['h8', 'i9', 'a1'];
  const mark = { kind: 'blunder', loses_game: false, proved: false, reason: 'is far away', line: [] };
  const rates = { best_win_rate: 0.6, played_win_rate: 0.1, black_win_rate: 0.1, proved: false };
  const game = {
    game: { rule: 'renju', size: 15, black: '', white: '', first: 'black', moves: line.join('') },
    rule: 'renju',
    edits: [
      { kind: 'add', line },
      { kind: 'comment', line, text: 'mine' },
    ],
    title: 'club',
    source: { id: 'file', name: 'club.sgf', file: new Blob(['(;PB[Ann];B[hh]C[theirs];W[ig])']), number: 1 },
    reviews: [
      {
        rule: 'renju',
        line,
        total: 1,
        moves: [{ number: 3, color: 'black', move: 'a1', best: 'j8', ...rates, mark }],
      },
    ],
    side: 'white',
    changed: 1_700_000_000_000,
    stamp: 'stamp',
  };
  return new Promise((done) => {
    const opening = indexedDB.open('wuzi.1');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('games', 'readwrite');
      transaction.objectStore('games').put(game, 'first');
      transaction.oncomplete = done;
    };
  });
}

test('version 1 of a game, with its file, edits and review, is taken over once', async ({ page }) => {
  await page.goto('#view=analyse');
  await button(page, 'Kept games').waitFor();
  await page.evaluate(storeFirstGame);
  await page.reload();
  await keptGame(page, /club/);
  await expect(region(page, 'Review')).toContainText('3. a1?? is far away. Better was j8.');
  expect(await saved(page)).toMatch(/RU\[Renju\]PB\[Ann\];B\[hh\]C\[theirs\];W\[ig\]\(;B\[ao\]C\[mine/);

  page.on('dialog', (dialog) => dialog.accept());
  await button(page, 'Kept games').click();
  await button(page, 'Remove club').click();
  await expect(page.getByRole('dialog')).toContainText('Every game that you open');
  await page.reload();
  await button(page, 'Kept games').click();
  await expect(page.getByRole('dialog')).toContainText('Every game that you open');
});
