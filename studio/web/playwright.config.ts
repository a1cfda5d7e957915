import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // Generous, so that a busy machine fails nothing. No test waits unless something is wrong.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  projects: [
    // The lessons are tried in the one file, and the page's frame, which is the same in both, under the server.
    { name: 'server', testIgnore: ['firefox.*', 'class.*', 'released.*'] },
    { name: 'file', testIgnore: ['source.*', 'shell.*'] },
  ],
  use: {
    viewport: { width: 1400, height: 900 },
    launchOptions: { executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' },
  },
});
