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
    { name: 'server', testIgnore: 'firefox.*' },
    { name: 'file', testIgnore: 'source.*' },
  ],
  use: {
    viewport: { width: 1400, height: 900 },
    launchOptions: { executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' },
  },
});
