import { expect } from '@playwright/test';
import { button, downloaded, play, region, stones, test, visit } from './studio';

test('an edit changes the heat map, outlives a reload, is rated and is downloaded', async ({ page }) => {
  const best = (title: string) => region(page, title).locator('.best');
  await page.goto('#view=tinker&player=lines&moves=h8i9');
  const usual = await best('lines').getAttribute('data-cell');
  await expect(best('my-lines')).toHaveAttribute('data-cell', String(usual));

  await page.getByLabel('one', { exact: true }).fill('-900');
  await page.reload();
  await expect(page.getByText('was 10')).toBeVisible();
  await expect(best('my-lines')).not.toHaveAttribute('data-cell', String(usual));

  await page.getByLabel('Search', { exact: true }).selectOption('Greedy');
  await page.getByLabel('Games').selectOption('20 games');
  await button(page, 'Play the match').click();
  await visit(page, 'Play');
  await visit(page, 'Tinker');
  await expect(region(page, 'Workbench')).toContainText('my-lines is weaker');
  await expect(page.getByTestId('elo')).toHaveText(/−\d+\s+± \d+ Elo/);
  await page.getByLabel('one', { exact: true }).fill('-901');
  await expect(region(page, 'Workbench')).toContainText('This is about version 1');
  await page.getByLabel('The table’s name').fill('wary one');
  await page.getByLabel('The table’s name').blur();
  await page.getByLabel('Opponent').selectOption('against Novice');
  await button(page, 'Play the match').click();
  await expect(page.getByTestId('elo')).toHaveCount(2);

  const { name, text } = await downloaded(page, () => button(page, 'Download').click());
  expect(name).toBe('wary-one.toml');
  expect(text).toMatch(/^one = -901 +#/m);
});

test('bad TOML is explained, and Reset mends it and keeps the text', async ({ page }) => {
  await page.goto('#view=tinker');
  await button(page, 'TOML').click();
  await page.getByLabel('Weights as TOML').fill('fiv = 3');
  await expect(page.getByRole('alert')).toContainText('weights');
  await expect(button(page, 'Download')).toBeDisabled();
  await button(page, 'Reset').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await page.getByText('Versions (1)').click();
  await button(page, 'Go back to it').click();
  await button(page, 'TOML').click();
  await expect(page.getByLabel('Weights as TOML')).toHaveValue('fiv = 3');
});

test('a learned evaluator shows its heat, and says why it has no sliders', async ({ page }) => {
  await page.goto('#view=tinker&moves=h8i9');
  await page.getByLabel('Evaluator').selectOption('pattern');
  await expect(page.getByText('has no weights to edit')).toBeVisible();
  await expect(region(page, 'pattern').locator('.best')).toHaveCount(1);
});

test('sliders stay within the limits, and the matrix is that of the edit', async ({ page }) => {
  await page.goto('#view=tinker&player=rays');
  await expect(page.getByLabel('defence percent slider')).toHaveAttribute('max', '100');
  await expect(page.getByLabel('five slider')).toHaveAttribute('max', '200000');
  await page.getByLabel('open four', { exact: true }).fill('4321');
  const { text } = await downloaded(page, () => button(page, 'Download').click());
  expect([/^# XXX_.* 4321/m.test(text), text.includes('4000')]).toEqual([true, false]);
});

test('a table is opened, checked, searched for blind spots, tuned and played against', async ({ page }) => {
  const workbench = region(page, 'Workbench');
  await page.goto('#view=tinker');
  const buffer = Buffer.from('\ufeff[strings]\r\n"XXXXX" = 900\r\n"_XX_" = 20\r\n', 'utf16le');
  await page.locator('[type=file]').setInputFiles({ name: 'mine.toml', mimeType: 'text/plain', buffer });
  await expect(page.getByLabel('_XX_', { exact: true })).toHaveValue('20');

  await button(page, 'Blind spots').click();
  await button(page, 'Find blind spots').click();
  await button(page, 'Tune').click();
  await page.getByLabel('Time to tune').selectOption('10 s');
  await button(page, 'Tune the table').click();
  await button(page, 'Check').click();
  await button(page, 'Check the table').click();
  await expect(workbench).toContainText(/It is sound.*take a five/s);
  await button(page, 'Misses').first().click();
  await button(page, 'Put on the board').first().click();
  await expect(stones(page)).not.toHaveCount(0);
  await button(page, 'Tune').click();
  await button(page, 'Use the tuned weights').click();
  await button(page, 'Blind spots').click();
  await expect(workbench).toContainText('Wrong: mine');

  await button(page, 'Play against it').click();
  await expect(button(page, 'mine')).toHaveAttribute('aria-pressed', 'true');
  await play(page, 'h8');
  await expect(stones(page)).toHaveCount(2);
});

test('a table has its own terms, here and in Compare, and a snapshot blames the one that changed', async ({
  page,
}) => {
  await page.goto('#view=tinker&player=lines&moves=h8a1&tool=snapshot');
  await expect(page.getByRole('status')).toHaveText('Changed: 0. Unchanged: 3.');
  await page.getByLabel('one', { exact: true }).fill('777');
  await expect(page.getByRole('status')).toHaveText('Changed: 3. Unchanged: 0.');
  await expect(page.getByRole('figure').first()).toContainText(/→.*1-stone lines/s);
  await page.getByText('Terms of the cell').click();
  await expect(region(page, 'Terms of my-lines')).toContainText('× 777');
  await visit(page, 'Compare');
  await button(page, 'my-lines.toml').click();
  await expect(region(page, 'my-lines.toml')).toContainText('× 777');
});

test('a table that is not sound shows where it fails', async ({ page }) => {
  await page.goto('#view=tinker&player=lines&tool=check');
  await page.getByLabel('five', { exact: true }).fill('-4000');
  await button(page, 'Check the table').click();
  await expect(stones(page.getByRole('figure').first())).not.toHaveCount(0);
});

test('a table’s survey is started with its own file', async ({ page }) => {
  await page.goto('#view=tinker&tool=survey');
  await button(page, 'Run the survey').click();
  await expect(region(page, 'Workbench').locator('progress[value]')).toBeVisible();
  await button(page, 'Stop').click();
  await expect(region(page, 'Workbench')).toContainText('Stopped before the end');
});
