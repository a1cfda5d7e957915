/** A real `wuzi serve` for each worker, and the ways in which a person uses its page. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

const WUZI = resolve(import.meta.dirname, '../../..', process.env.CARGO_TARGET_DIR ?? 'target', 'debug/wuzi');

export const test = base.extend<object, { server: string }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = spawn(WUZI, ['serve', '--port', '0']);
      const [greeting] = await once(server.stdout, 'data');
      await use(String(greeting).trim().split(' ').at(-1) ?? '');
      server.kill();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server),
  // Every test also checks that the page throws nothing, and works offline.
  page: async ({ page, server }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => message.text().includes('Content Security') && faults.push(message.text()),
    );
    page.on('request', (request) => request.url().includes(server) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** What the command line says, to hold the page against. */
export const wuzi = (...args: string[]) =>
  JSON.parse(execFileSync(WUZI, [...args, '--json'], { encoding: 'utf8' }));

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const board = (within: Page | Locator) => within.getByRole('application').first();
export const stones = (within: Page | Locator) => board(within).locator('.stone');

/** The `data-cell` of each match, as a poll that can be waited on. */
export const cells = (marks: Locator) =>
  expect.poll(() => marks.evaluateAll((all) => all.map((mark) => mark.getAttribute('data-cell'))));

export const numberIn = (text: string | null) => Number(text?.replace('−', '-').replace(/[^\d-]/g, ''));

/** Where a cell is within its board, found from the coordinates in the margin. */
export async function at(board: Locator, cell: string) {
  await board.waitFor();
  const position = await board.evaluate((svg, cell) => {
    const labels = [...svg.querySelectorAll('[aria-hidden] text')];
    const box = (text: string) => labels.find((label) => label.textContent === text)?.getBoundingClientRect();
    const [column, row, whole] = [box(cell.charAt(0)), box(cell.slice(1)), svg.getBoundingClientRect()];
    return column && row && { x: column.x + column.width / 2 - whole.x, y: row.y + row.height / 2 - whole.y };
  }, cell);
  return { position };
}

export async function play(within: Page | Locator, ...cells: string[]) {
  for (const cell of cells) await board(within).click(await at(board(within), cell));
}

export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}
