import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/programs.js';

const port = Number(process.env.MIGONG_TEST_PORT ?? 4310);

export default defineConfig({
  testDir: 'e2e',
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  use: {
    // The app is served as plain files from a subfolder, as on a static host. Tests open './'.
    baseURL: `http://127.0.0.1:${port}/any/folder/`,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    // Otherwise every test would cache the whole app. The offline tests allow it.
    serviceWorkers: 'block',
    locale: 'en-US',
    launchOptions: chromiumOptions(),
  },
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base /any/folder/`,
    port,
  },
});
