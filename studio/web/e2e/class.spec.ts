import { expect, type Page } from '@playwright/test';
import { board, button, cells, downloaded, play, region, stones, test, visit, wuzi } from './studio';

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
  await expect(page.getByRole('alert')).toContainText('A is still open');
  await expect(page.getByRole('link', { name: 'Step through' })).toHaveCount(0);
  const fields = page.locator('form').getByRole('spinbutton');
  for (const field of await fields.all()) await field.fill('0');
  await page.reload();
  await button(page, 'Check').click();
  await expect(page.getByRole('status')).toContainText(/takes the highest of.*is skipped.*Cutoff at/s);

  const link = await page.getByRole('link', { name: 'Step through' }).getAttribute('href');
  const tree = new URLSearchParams(String(link).slice(1)).get('tree') ?? '';
  expect(tree).toBe('(((10 6) (8 -1) (19 17)) ((14 7) (3 1) (5 0)))');
  type Node = { value: number; visited: boolean; children: Node[] };
  const within = (node: Node): Node[] => [node, ...node.children.flatMap(within)];
  const inner = within(wuzi('trace', '--tree', tree, '--search', 'minimax').tree).filter(
    (it) => it.children.length,
  );
  for (const [index, { value }] of inner.entries()) await fields.nth(index).fill(`${value}`);
  for (const { value } of within(wuzi('trace', '--tree', tree).tree).filter(
    (it) => !it.visited && !it.children.length,
  ))
    await button(page, `${value}`.replace('-', '−')).click();
  await button(page, 'Check').click();
  await expect(page.getByRole('status')).toHaveText('Right. Try 2');

  await page.getByLabel('Your name').fill('Ann Li');
  const { name, text } = await downloaded(page, () => button(page, 'Download to hand in').click());
  expect(name).toBe('Ann-Li.json');
  expect(JSON.parse(text)).toMatchObject({
    version: 1,
    name: 'Ann Li',
    exercises: [{ number: 7, attempts: [{}, {}] }],
  });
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
  await expect(rays.getByRole('status')).toHaveText('Right. Try 2');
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

test('a typed number gives a UCB1 exercise, which the formula solves', async ({ page }) => {
  await page.goto('#view=exercises&kind=ucb');
  await page.getByLabel('Number').fill('42');
  await page.getByLabel('Number').blur();
  await expect(page).toHaveURL(/seed=42/);
  const [, all, c] = /N = (\d+) .* c = ([\d.]*\d)/s.exec(await page.locator('form').innerText()) ?? [];
  const bounds = [];
  for (const row of await page.locator('tbody tr').all()) {
    const [wins, visits] = (await row.locator('td').allTextContents()).map(Number);
    bounds.push(wins / visits + Number(c) * Math.sqrt(Math.log(Number(all)) / visits));
    await row.getByRole('spinbutton').fill(Number(bounds.at(-1)).toFixed(2));
  }
  await button(page, 'ABCD'[bounds.indexOf(Math.max(...bounds))]).click();
  await button(page, 'Check').click();
  await expect(region(page, 'Your record').getByRole('listitem')).toHaveText(/UCB1\s+42\s+✓/);
});

const command = (page: Page, start: string) => page.getByRole('form', { name: `wuzi ${start}` }).first();

test('lesson 4 is done in the page, on a table that Tinker shares', async ({ page }) => {
  await page.goto('#view=course&page=4');
  await button(command(page, 'snapshot'), 'Run').click();
  await expect(command(page, 'snapshot')).toContainText('positions.snapshots/mine.txt');
  await button(page, 'Save as mine.toml').last().click();
  const again = page.getByRole('form', { name: 'wuzi snapshot' }).last();
  await button(again, 'Run').click();
  await expect(again.getByTestId('printed')).toContainText("split three: -20 → -50  (-30 Black's _XX_X_)");
  await expect(page.getByText('needs Python').first()).toBeVisible();
  await page.getByRole('link', { name: 'Open in Tinker' }).first().click();
  await expect(page.getByLabel('_XX_X_', { exact: true })).toHaveValue('30');
});

test('lesson 5 plays, fits and matches in the page, whatever view is shown', async ({ page }) => {
  await page.goto('#view=course&page=5');
  for (const [start, line, printed] of [
    ['selfplay', 'wuzi selfplay --eval points:greedy --games 40 --out first', 'Written'],
    ['train', 'wuzi train first --out first.weights', 'After epoch 1'],
    ['match pattern', 'wuzi match pattern,weights=first.weights points:pvs --nodes 50 --games 2', 'Elo'],
  ]) {
    await command(page, start).getByLabel('Command').fill(line);
    await page.keyboard.press('Enter');
    await visit(page, 'Play');
    await visit(page, 'Course');
    await expect(button(command(page, start), 'Run')).toBeEnabled();
    await expect(command(page, start)).toContainText(printed);
  }
  await expect(command(page, 'train').locator('.heat')).not.toHaveCount(0);
});
