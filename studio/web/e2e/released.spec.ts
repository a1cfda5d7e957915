/** What a released page kept in the browser is still read. */
import { expect } from '@playwright/test';
import { test } from './studio';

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
