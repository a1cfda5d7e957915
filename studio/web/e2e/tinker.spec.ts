import { expect } from '@playwright/test';
import { button, downloaded, region, test } from './studio';

test('an edit changes the heat map, outlives a reload, is rated and is downloaded', async ({ page }) => {
  const best = (title: string) => region(page, title).locator('.best');
  await page.goto('/#view=tinker&player=lines&moves=h8i9');
  const usual = await best('Original').getAttribute('data-cell');
  await expect(best('Your edit')).toHaveAttribute('data-cell', String(usual));

  await page.getByLabel('one', { exact: true }).fill('-900');
  await page.reload();
  await expect(page.getByText('was 10')).toBeVisible();
  await expect(best('Your edit')).not.toHaveAttribute('data-cell', String(usual));

  await page.getByLabel('Search', { exact: true }).selectOption('Greedy');
  await page.getByLabel('Games').selectOption('20 games');
  await button(page, 'Play the match').click();
  await expect(region(page, 'Match')).toContainText('The edit is weaker');
  await expect(page.getByTestId('elo')).toHaveText(/−\d+\s+± \d+ Elo/);

  const { name, text } = await downloaded(page, () => button(page, 'Download TOML').click());
  expect(name).toBe('lines.toml');
  expect(text).toMatch(/^one = -900 +#/m);
});

test('bad TOML is explained, and Reset mends it', async ({ page }) => {
  await page.goto('/#view=tinker');
  await button(page, 'TOML').click();
  await page.getByLabel('Weights as TOML').fill('fiv = 3');
  await expect(page.getByRole('alert')).toContainText('weights');
  await expect(button(page, 'Download TOML')).toBeDisabled();
  await button(page, 'Reset').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a learned evaluator shows its heat, and says why it has no sliders', async ({ page }) => {
  await page.goto('/#view=tinker&moves=h8i9');
  await page.getByLabel('Evaluator').selectOption('pattern');
  await expect(page.getByText('has no weights to edit')).toBeVisible();
  await expect(region(page, 'Original').locator('.best')).toHaveCount(1);
});
