import { expect } from '@playwright/test';
import { button, downloaded, play, region, stones, test, visit } from './studio';

test('an edit changes the heat map, outlives a reload, is rated and is downloaded', async ({ page }) => {
  const best = (title: string) => region(page, title).locator('.best');
  await page.goto('#view=tinker&player=lines&moves=h8i9');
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
  await visit(page, 'Play');
  await visit(page, 'Tinker');
  await expect(region(page, 'Match')).toContainText('The edit is weaker');
  await page.getByLabel('Search', { exact: true }).selectOption('Depth 4');
  await expect(region(page, 'Match')).toContainText('You have changed things');

  const { name, text } = await downloaded(page, () => button(page, 'Download TOML').click());
  expect(name).toBe('lines.toml');
  expect(text).toMatch(/^one = -900 +#/m);
});

test('bad TOML is explained, and Reset mends it', async ({ page }) => {
  await page.goto('#view=tinker');
  await button(page, 'TOML').click();
  await page.getByLabel('Weights as TOML').fill('fiv = 3');
  await expect(page.getByRole('alert')).toContainText('weights');
  await expect(button(page, 'Download TOML')).toBeDisabled();
  await page.getByLabel('Weights as TOML').fill('');
  await button(page, 'Reset').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a learned evaluator shows its heat, and says why it has no sliders', async ({ page }) => {
  await page.goto('#view=tinker&moves=h8i9');
  await page.getByLabel('Evaluator').selectOption('pattern');
  await expect(page.getByText('has no weights to edit')).toBeVisible();
  await expect(region(page, 'Original').locator('.best')).toHaveCount(1);
});

test('sliders stay within the limits, and the matrix is that of the edit', async ({ page }) => {
  await page.goto('#view=tinker&player=rays');
  await expect(page.getByLabel('defence percent slider')).toHaveAttribute('max', '100');
  await expect(page.getByLabel('five slider')).toHaveAttribute('max', '200000');
  await page.getByLabel('open four', { exact: true }).fill('4321');
  const { text } = await downloaded(page, () => button(page, 'Download TOML').click());
  expect([/^# XXX_.* 4321/m.test(text), text.includes('4000')]).toEqual([true, false]);
});

test('a table is opened, checked, searched for blind spots, tuned and played against', async ({ page }) => {
  const workbench = region(page, 'Workbench');
  await page.goto('#view=tinker');
  const buffer = Buffer.from('\ufeff[strings]\r\n"XXXXX" = 900\r\n"_XX_" = 20\r\n', 'utf16le');
  await page.locator('[type=file]').setInputFiles({ name: 'mine.toml', mimeType: 'text/plain', buffer });
  await expect(page.getByLabel('_XX_', { exact: true })).toHaveValue('20');

  await button(page, 'Check').click();
  await expect(workbench).toContainText(/It is sound.*take a five/s);
  await button(page, 'Blind spots').click();
  await expect(workbench).toContainText('Wrong: strings');
  await page.getByLabel('Time to tune').selectOption('10 s');
  await button(page, 'Tune').click();
  await button(page, 'Use the tuned weights').click();
  await button(page, 'Undo').click();
  await expect(page.getByLabel('XXXXX', { exact: true })).toHaveValue('900');

  await button(page, 'Play against it').click();
  await expect(button(page, 'Your edit')).toHaveAttribute('aria-pressed', 'true');
  await play(page, 'h8');
  await expect(stones(page)).toHaveCount(2);
});
