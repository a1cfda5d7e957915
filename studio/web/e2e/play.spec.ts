import { expect } from '@playwright/test';
import { board, button, cells, play, stones, test } from './studio';

test('the engine answers, a reload loses nothing, and undo takes both moves back', async ({ page }) => {
  await page.goto('/');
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
  await page.goto('/#moves=h8i9');
  await page.getByLabel('Board size').selectOption('9');
  await expect(stones(page)).toHaveCount(0);
  await button(page, 'White').click();
  await cells(stones(page)).toEqual(['e5']);
  await page.goBack();
  await cells(stones(page)).toEqual(['h8', 'i9']);
});

test('a position from another view is the visitor’s to move in', async ({ page }) => {
  await page.goto('/#view=play&side=black');
  await page.getByRole('link', { name: 'Compare' }).click();
  await expect(page).toHaveTitle(/Compare/);
  await play(page, 'h8');
  await expect(stones(page)).toHaveCount(1);
  await page.getByRole('link', { name: 'Play' }).click();
  await expect(button(page, 'White')).toHaveAttribute('aria-pressed', 'true');
});

test('a hint finds the five, and the keyboard plays it', async ({ page }) => {
  await page.goto('/#moves=h8g8i8a1j8a3k8l9');
  await button(page, 'Hint').click();
  await cells(board(page).locator('.badge')).toEqual(['l8']);
  await board(page).focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('status')).toHaveText('Black has won with h8-l8');
});

test('a foul is shown, explained, and played only when insisted on', async ({ page }) => {
  await page.goto('/#moves=h8a1i8a3j9a5j10a7');
  await page.getByLabel('Rule').selectOption('renju');
  await cells(board(page).locator('.foul')).toEqual(['j8']);
  await expect(page.getByRole('listitem').filter({ hasText: 'j8: double three' })).toBeVisible();
  await play(page, 'j8');
  await expect(page.getByRole('alert')).toContainText('j8 is a foul');
  await expect(stones(page)).toHaveCount(8);
  await play(page, 'j8');
  await expect(page.getByTestId('status')).toContainText('White has won');
});
