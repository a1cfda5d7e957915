/** The studio in the form that the project names, and the ways in which a person uses it. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export const ROOT = resolve(import.meta.dirname, '../../..');
export const ONE_FILE = pathToFileURL(resolve(ROOT, 'dist/wuzi-studio.html')).href;
const WUZI = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'debug/wuzi');

export async function serve(port = '0') {
  const server = spawn(WUZI, ['serve', '--port', port]);
  const [greeting] = await once(server.stdout, 'data');
  const stop = async () => server.kill() && once(server, 'exit');
  return { address: String(greeting).trim().split(' ').at(-1) ?? '', stop };
}

export const test = base.extend<object, { studio: string }>({
  studio: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const server = project.name === 'server' ? await serve() : undefined;
      await use(server?.address ?? ONE_FILE);
      await server?.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ studio }, use) => use(studio),
  // Every test also checks that the page throws nothing, and works offline.
  page: async ({ page, studio }, use) => {
    const faults: string[] = [];
    const own = studio === ONE_FILE ? /^(file|blob|data):/ : /^(data:|(blob:)?http:\/\/127\.0\.0\.1)/;
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => message.text().includes('Content Security') && faults.push(message.text()),
    );
    page.on('request', (request) => own.test(request.url()) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const needsServer = () => test.skip(test.info().project.name !== 'server');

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

export async function hand(page: Page, how: 'drop' | 'paste', text: string, name = 'game') {
  await board(page).evaluate(
    (board, { how, text, name }) => {
      const data = new DataTransfer();
      if (how === 'drop') data.items.add(new File([text], name));
      else data.setData('text/plain', text);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      board.dispatchEvent(how === 'drop' ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    { how, text, name },
  );
}

export const saved = async (page: Page) =>
  (await downloaded(page, () => button(page, '.sgf').click())).text.replaceAll('\n', '');

export const idle = (page: Page) => expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');

export async function keptGame(page: Page, row: RegExp) {
  await button(page, 'Kept games').click();
  await page.getByRole('dialog').getByRole('button').filter({ hasText: row }).click();
  await idle(page);
}

/** The server answers nothing until the result is called. */
export async function holdEngine(page: Page) {
  let release = () => {};
  const released = new Promise<void>((go) => (release = go));
  await page.route('**/api/**', (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

export async function visit(page: Page, view: string) {
  await page.getByRole('link', { name: view, exact: true }).click();
  await expect(page).toHaveTitle(new RegExp(view));
}
