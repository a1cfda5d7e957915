import { expect } from '@playwright/test';
import { at, board, button, cells, play, stones, test, visit } from './studio';

test('the engine answers, a reload loses nothing, and undo takes both moves back', async ({ page }) => {
  await page.goto('#');
  await button(page, 'Easy').click();
  await play(page, 'c12');
  await expect(stones(page)).toHaveCount(2);
  await expect(page).toHaveURL(/moves=c12[a-o]\d+&/);

  await page.reload();
  await expect(stones(page)).toHaveCount(2);
  await expect(button(page, 'Easy')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Undo').click();
  await expect(stones(page)).toHaveCount(0);
});

test('the engine opens for Black on any board, and Back returns to the old game', async ({ page }) => {
  await page.goto('#moves=h8i9');
  await page.getByLabel('Board size').selectOption('9');
  await expect(stones(page)).toHaveCount(0);
  await button(page, 'White').click();
  await cells(stones(page)).toEqual(['e5']);
  await page.goBack();
  await cells(stones(page)).toEqual(['h8', 'i9']);
});

test('your colour and your moves outlive a visit to another view, and Back', async ({ page }) => {
  await page.goto('#side=White&player=easy');
  await expect(stones(page)).toHaveCount(1);
  await visit(page, 'Compare');
  await visit(page, 'Play');
  await expect(button(page, 'White')).toHaveAttribute('aria-pressed', 'true');
  await play(page, 'a1');
  await expect(stones(page)).toHaveCount(3);
  await page.goBack();
  await expect(page).toHaveTitle(/Compare/);
  await visit(page, 'Play');
  await expect(stones(page)).toHaveCount(3);
});

test('a damaged link starts no game, and keeps its address', async ({ page }) => {
  await page.goto('#moves=h8h8&side=white');
  await expect(page.getByRole('alert')).toContainText('h8 is taken');
  await expect(button(page, 'Black')).toHaveAttribute('aria-pressed', 'true');
  await expect(page).toHaveURL(/#moves=h8h8&side=white$/);
});

test('the moves after a link’s ply stay, and the arrow keys walk them', async ({ page }) => {
  await page.goto('#moves=h8i9j8i8k8&ply=1&side=black');
  await expect(button(page, 'Let wuzi move here')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(stones(page)).toHaveCount(2);
  await play(page, 'j8');
  await expect(page).toHaveURL(/moves=h8i9j8i8k8&ply=4/);
  await expect(page.getByRole('list', { name: 'Moves' }).locator('[aria-current=true]')).toHaveText('4i8');
});

test('a refused change of rule says that it is the rule', async ({ page }) => {
  await page.goto('#moves=h8a1i8a3j9a5j10a7j8b2');
  await page.getByLabel('Rule').selectOption('renju');
  await expect(page.getByRole('alert')).toContainText('The rule stays, since under Renju');
  await expect(page.getByLabel('Rule')).toHaveValue('freestyle');
});

test('a hint finds the five, and the keyboard plays it', async ({ page }) => {
  await page.goto('#moves=h8g8i8a1j8a3k8l9');
  await button(page, 'Hint').click();
  await cells(board(page).locator('.badge')).toEqual(['l8']);
  await expect(page.getByText('wins in 1 move (1 ply)')).toBeVisible();
  await board(page).focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('status')).toHaveText('Black has won with h8-l8');
});

test('a foul is shown, explained, and played only when insisted on', async ({ page }) => {
  await page.goto('#moves=h8a1i8a3j9a5j10a7');
  await page.getByLabel('Rule').selectOption('renju');
  await cells(board(page).locator('.foul')).toEqual(['j8']);
  await expect(page.getByRole('listitem').filter({ hasText: 'j8: double three' })).toBeVisible();
  for (const [view, width, height] of [
    ['Compare', 375, 553],
    ['Play', 667, 375],
    ['Analyse', 667, 375],
    ['Play', 375, 553],
  ] as const) {
    await page.setViewportSize({ width, height });
    await visit(page, view);
    await board(page).dblclick(await at(board(page), 'j8'));
    await expect(page.getByRole('alert')).toContainText('j8 is a foul');
    await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
    await button(page, 'Cancel').click();
  }
  await board(page).focus();
  for (const key of ['ArrowUp', ...Array(9).fill('ArrowRight'), 'Enter', 'Enter'])
    await page.keyboard.press(key);
  await expect(page.getByText('j8, forbidden to Black')).toBeAttached();
  await expect(stones(page)).toHaveCount(8);
  await button(page, 'Play it anyway').click();
  await expect(page.getByTestId('status')).toContainText('White has won');
});

test('an opening rule says who must do what, and a swap changes your colour', async ({ page }) => {
  await page.goto('#player=hard');
  await page.getByLabel('Opening', { exact: true }).selectOption('swap');
  await expect(page.getByTestId('prompt')).toContainText('Black places move 1');
  for (const [count, cell] of ['h8', 'a1', 'i8'].entries()) {
    await play(page, cell);
    await expect(stones(page)).toHaveCount(count + 1);
  }
  await expect(page.getByTestId('told')).toContainText('swaps');
  await expect(page.getByRole('list', { name: 'Players' })).toHaveText(/Black:\s+wuzi · Hard\s*White:\s+You/);
  await play(page, 'b1');
  await expect(stones(page)).toHaveCount(5);
});

test('under RIF the engine opens and offers, and you keep a fifth move', async ({ page }) => {
  await page.goto('#player=medium&side=white&moves=h8');
  await button(page, 'White').click();
  await page.getByLabel('Opening', { exact: true }).selectOption('rif');
  await button(page, 'Stay').click();
  await expect(page.getByTestId('opening')).toHaveText(/^[DI]\d+ \w+$/);
  await expect(page.getByTestId('prompt')).toContainText('move 4');
  await play(page, 'a1');
  await expect(page.getByTestId('prompt')).toContainText('keeps one');
  await play(page, (await page.getByTestId('prompt').innerText()).match(/[a-o]\d+/)?.[0] ?? '');
  await expect(stones(page)).toHaveCount(5);
  await expect(page.getByTestId('prompt')).toHaveCount(0);
});

test('an opening outlives a reload, bars other moves, draws its zone and takes a step back', async ({
  page,
}) => {
  const prompt = page.getByTestId('prompt');
  await page.goto('#rule=renju&opening=rif&side=black');
  await play(page, 'h8');
  await expect(prompt).toContainText('move 2');
  await page.reload();
  await expect(board(page).locator('.zone')).toHaveAttribute('data-cells', '8');
  await play(page, 'a1', 'h9');
  await expect(prompt).toContainText('move 3');
  await page.keyboard.press('ArrowLeft');
  await expect(prompt).toHaveCount(0);
  await play(page, 'a1');
  await button(page, 'Go to where it stands').click();
  await cells(stones(page)).toEqual(['h8', 'h9']);
  await button(page, 'Undo').click();
  await expect(prompt).toContainText('move 2');
  await play(page, 'i9');
  await cells(stones(page)).toEqual(['h8', 'i9']);
});

test('a size or an opening rule that is refused is not shown as chosen', async ({ page }) => {
  const [size, opening] = [page.getByLabel('Board size'), page.getByLabel('Opening', { exact: true })];
  await page.goto('#size=5');
  await opening.selectOption('long-pro');
  await expect(page.getByRole('alert')).toContainText('needs a board');
  await expect(opening).toHaveValue('');
  await page.goto('#opening=long-pro');
  await expect(opening).toHaveValue('long-pro');
  await expect(size).toHaveValue('15');
  await size.selectOption('5');
  await expect(page.getByRole('alert')).toContainText('needs a board');
  await expect(size).toHaveValue('15');
});

test('a win offers the next level', async ({ page }) => {
  await page.goto('#moves=h8a1i8a3j8a5k8a7&player=level-3&side=black');
  await play(page, 'l8');
  await button(page, 'Move up to Level 4').click();
  await expect(stones(page)).toHaveCount(0);
  await expect(page.getByLabel('Ladder')).toHaveValue('level-4');
});

test('the clock outlives a reload, and a fallen flag loses', async ({ page }) => {
  await page.clock.install();
  await page.goto('#moves=h8i9&player=level-3&side=black');
  await page.getByLabel('Clock').selectOption('10+5');
  await expect(page.getByRole('timer')).toHaveText(/^(10:00|9:\d\d)$/);
  await page.clock.fastForward('05:01');
  await play(page, 'g7');
  await expect(stones(page)).toHaveCount(4);
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText(/^[45]:\d\d$/);
  await page.clock.fastForward('06:00');
  await expect(page.getByText('Black loses on time.')).toBeVisible();
  await expect(button(page, 'Move down to Level 2')).toBeVisible();
});
