/** The one file in a stock Firefox, which Playwright cannot drive. FIREFOX names another binary. */
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { ONE_FILE, wuzi } from './studio';

test('Firefox searches as wuzi best does, and keeps a game', async () => {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
  });
  try {
    const page = await browser.newPage();
    const text = (selector: string) =>
      expect.poll(() =>
        page.$$eval(selector, (all) => all.map((it) => ('value' in it && it.value) || it.textContent).join()),
      );
    const { pv } = wuzi('best', 'h8i9j8', '--nodes', '20000', '--multipv', '3');
    await page.goto(`${ONE_FILE}#view=analyse&moves=h8i9j8&think=on&player=nnue,nodes=20000`);
    await text('.lines button').toContain(pv.join(' '));

    await page.type('textarea', 'kept');
    await page.reload();
    await text('textarea').toBe('kept');
  } finally {
    await browser.close();
  }
});
