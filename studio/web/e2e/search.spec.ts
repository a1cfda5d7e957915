import { expect } from '@playwright/test';
import { board, button, cells, numberIn, test, wuzi } from './studio';

test('tree and board step together, forwards and back, to the result of wuzi trace', async ({ page }) => {
  const trace = wuzi('trace', 'h8i9j8i8', '--depth', '3', '--width', '3');
  const [first] = trace.tree.children;
  const imagined = board(page).locator('.imagined');
  await page.goto('#view=search&moves=h8i9j8i8');

  await button(page, 'Next step').click();
  await page.keyboard.press('ArrowRight');
  await cells(imagined).toEqual([first.move, first.children[0].move]);
  await button(page, 'Previous step').click();
  await cells(imagined).toEqual([first.move]);
  await expect(page.locator('.node.now')).toContainText(first.move);

  await button(page, 'Next cutoff').click();
  await expect(page.getByTestId('sentence')).toContainText('Cutoff:');
  await page.reload();
  await expect(page.getByTestId('sentence')).toContainText('Cutoff:');
  await expect(board(page).locator('.badge')).not.toHaveCount(0);

  await button(page, 'To the end').click();
  await cells(imagined).toEqual(trace.pv);
  expect(numberIn(await page.locator('.node.now').textContent())).toBe(trace.value);
});

test('a wide tree unfolds only the line that the search is in', async ({ page }) => {
  const { pv, nodes } = wuzi('trace', 'h8i9j8i8', '--depth', '3', '--width', '12');
  await page.goto('#view=search&moves=h8i9j8i8&player=points,depth=3,width=12&step=9999');
  await expect(page.getByTestId('counts')).toContainText(`${nodes} nodes`);
  await expect(page.locator('.node.lit')).toContainText(['', ...pv]);
  expect(await page.locator('.node').count()).toBeLessThanOrEqual(1 + 3 * 12);
});

test('a typed tree is searched, with pruning and without', async ({ page }) => {
  await page.goto('#view=search');
  await button(page, 'Typed tree').click();
  await expect(page.getByTestId('counts')).toContainText('6 of 12 leaves');

  const tree = page.getByRole('textbox', { name: 'Tree' });
  await tree.fill('((3 17)(2 12)');
  await expect(page.getByRole('alert')).toBeVisible();
  await tree.fill('((3 17)(2 12))');
  await button(page, 'Next cutoff').click();
  await expect(page.getByTestId('sentence')).toContainText(/MIN can hold this to 2 .* already sure of 3/);
  await expect(page.locator('.node.skipped')).toHaveText('12');

  await page.getByLabel('Pruning').uncheck();
  await expect(page.getByTestId('counts')).toContainText('4 of 4 leaves');
  await button(page, 'MIN first').click();
  await button(page, 'To the end').click();
  await expect(page.getByTestId('sentence')).toContainText('The root is worth 12');

  await tree.fill('(99700 101580)');
  await button(page, 'Position').click();
  await button(page, 'Typed tree').click();
  await expect(page.locator('.node')).toHaveText(['', '99700', '101580']);
  await button(page, 'Negamax').click();
  await button(page, 'MAX first').click();
  await expect(page.getByTestId('sentence')).toContainText('for the side to move');
  await button(page, 'To the end').click();
  await expect(page.locator('.node')).toHaveText(['101580', '−99700', '−101580']);
});

test('a Monte Carlo tree grows a simulation at a time, to the visits of wuzi best', async ({ page }) => {
  const { move, visits } = wuzi('best', 'h8i9j8i8', '--search', 'mcts', '--nodes', '30');
  await page.goto('#view=search&moves=h8i9j8i8');
  await button(page, 'MCTS').click();
  await expect(page.locator('.node')).toHaveCount(2);
  await button(page, 'Next step').click();
  await expect(page.locator('.node')).toHaveCount(3);
  await expect(page.getByTestId('steps')).toContainText('× √1 / (1 + ');

  await button(page, 'To the end').click();
  await expect(page.getByTestId('counts')).toContainText(`After 30 simulations it would play ${move}`);
  await expect(board(page).locator('.best')).toHaveAttribute('data-cell', move);
  await expect(page.locator('.node').filter({ hasText: move }).first()).toContainText(String(visits));

  await button(page, 'UCT').click();
  await button(page, 'Typed tree').click();
  await expect(page.getByTestId('steps')).toContainText('untried, so it goes first');
});
