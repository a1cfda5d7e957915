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
    // What opens, keeps or saves work is tried in both forms, and most of the rest in one.
    { name: 'server', testIgnore: ['firefox.*', 'class.*', 'released.*', 'tinker.*', 'search.*'] },
    { name: 'file', testIgnore: ['source.*', 'shell.*', 'play.*'] },
  ],
  use: {
    viewport: { width: 1400, height: 900 },
    launchOptions: { executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' },
  },
});
