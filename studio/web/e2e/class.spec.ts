import { expect } from '@playwright/test';
import { board, button, cells, play, stones, test, wuzi } from './studio';

test('every lesson opens in both languages, with its pictures alive', async ({ page }) => {
  await page.goto('#view=course&page=1');
  const first = page.getByRole('figure').first();
  await expect(stones(first)).toHaveCount(10);
  await play(first, 'h8');
  await expect(stones(first)).toHaveCount(11);
  await cells(page.getByRole('figure').last().locator('.best')).toEqual(['h8', 'f10', 'f10']);

  for (const [title, figures] of [
    ['2. Three', 5],
    ['3. Search', 5],
    ['3b. Monte', 2],
    ['5. Learning', 1],
  ] as const) {
    await page.getByRole('navigation').getByRole('link', { name: title }).click();
    await expect(page.getByRole('figure').filter({ has: page.locator('svg') })).toHaveCount(figures);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await button(page, '中文').click();
  await expect(page.getByRole('heading', { name: '5. 学习' })).toBeVisible();
  await expect(page.getByRole('figure')).toContainText('先手');
});

test('a tree’s values and cutoffs are marked, with reasons', async ({ page }) => {
  await page.goto('#view=exercises&kind=tree&seed=7');
  await button(page, 'Check').click();
  await expect(page.getByRole('status')).toContainText(/takes the highest of.*is skipped at.*Cutoff/s);

  const link = await page.getByRole('link', { name: 'Step through' }).getAttribute('href');
  const tree = new URLSearchParams(String(link).slice(1)).get('tree') ?? '';
  expect(tree).toBe('(((10 6) (8 -1) (19 17)) ((14 7) (3 1) (5 0)))');
  type Node = { value: number; visited: boolean; children: Node[] };
  const within = (node: Node): Node[] => [node, ...node.children.flatMap(within)];
  const inner = within(wuzi('trace', '--tree', tree, '--search', 'minimax').tree).filter(
    (it) => it.children.length,
  );
  for (const [index, { value }] of inner.entries())
    await page.getByRole('spinbutton').nth(index).fill(`${value}`);
  for (const { value } of within(wuzi('trace', '--tree', tree).tree).filter(
    (it) => !it.visited && !it.children.length,
  ))
    await button(page, `${value}`.replace('-', '−')).click();
  await button(page, 'Check').click();
  await expect(page.getByRole('status')).toHaveText('All right.');
});

test('a wrong score gets its terms', async ({ page }) => {
  await page.goto('#view=exercises&kind=score&seed=3');
  const rays = page.getByRole('form', { name: 'rays' });
  await rays.getByLabel('Score').fill('1');
  await button(rays, 'Check').click();
  await expect(rays.getByRole('status')).toContainText('attack:');
  await rays
    .getByLabel('Score')
    .fill(String(await rays.getByTestId('total').textContent()).replace(/\D/g, ''));
  await button(rays, 'Check').click();
  await expect(rays.getByRole('status')).toHaveText('Right.');
});

test('a seed gives the blind spot of wuzi disagree, and a guess is judged', async ({ page }) => {
  const [{ position, moves, right }] = wuzi('disagree', 'points', '--count', '1', '--seed', '2').positions;
  await page.goto('#view=exercises&kind=missed&seed=2');
  await cells(board(page).locator('.badge')).toEqual([moves.points]);
  await play(page, 'a1');
  await expect(page.getByRole('status')).toContainText(/No\..*Wrong: you with a1/s);
  await play(page, right);
  await expect(page.getByRole('status')).toContainText('Right: you');
  await expect(page.getByRole('link', { name: 'See how' })).toHaveAttribute('href', new RegExp(position));
});
