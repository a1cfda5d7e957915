/** What a released page kept in the browser is still read. */
import { expect } from '@playwright/test';
import { button, region, saved, test } from './studio';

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
    sessionStorage.setItem('wuzi.1.weights', JSON.stringify({ lines }));
    localStorage.setItem('wuzi.1.theme', '"dark"');
  }, WEIGHTS);
  await page.goto('#view=tinker&player=lines&moves=h8i9');
  await expect(page.getByLabel('one', { exact: true })).toHaveValue('-77');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('version 1 of the open game, its review and the shelf', async ({ page }) => {
  const setup = '15,,,black';
  const sgf = '(;FF[4]CA[UTF-8]GM[4]SZ[15]RU[Renju]PB[Ann]\n;B[hh]C[centre];W[ig])\n';
  const mark = { kind: 'mistake', loses_game: false, proved: false, reason: 'is slow', line: [] };
  const move = {
    number: 2,
    color: 'white',
    move: 'i9',
    best: 'h9',
    black_win_rate: 0.8,
    proved: false,
    mark,
  };
  const kept = {
    book: { setup, record: { sgf }, added: [['h8', 'a1']] },
    shelf: {
      setup,
      added: [
        ['c3', 'd4'],
        ['c3', 'e5'],
      ],
    },
    review: { terms: `renju,${setup}`, line: ['h8', 'i9'], total: 1, moves: [move] },
  };
  await page.addInitScript((kept) => {
    if (!history.state)
      Object.entries(kept).forEach(([name, it]) =>
        sessionStorage.setItem(`wuzi.1.${name}`, JSON.stringify(it)),
      );
  }, kept);
  await page.goto('#view=analyse&rule=renju&moves=h8i9');
  await expect(region(page, 'Review')).toContainText('is slow');
  await page.reload();
  expect(await saved(page)).toContain('PB[Ann];B[hh]C[centre](;W[ig])(;W[ao])');
  await button(page, 'Kept games').click();
  await page.getByRole('button', { name: /^c3d4/ }).click();
  await expect(page).toHaveURL(/c3d4/);
  expect(await saved(page)).toContain(';B[cm](;W[dl])(;W[ek])');
});
