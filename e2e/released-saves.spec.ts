// Local storage as version 1 wrote it. This must open whole for ever: add to it, never edit it.
import { expect, test } from '@playwright/test';
import { board } from './play.testing.ts';

const VERSION_1 = {
  'migong.settings': { version: 1, language: 'en', theme: 'dark', look: 'blocks', buttons: false, publicAddress: '' },
  'migong.level': { version: 1, level: 2 },
  'migong.progress': {
    version: 1,
    level: 1,
    mazes: { '1r1umbm0xhc9go': { stars: 3, moves: 6, ms: 4000 } },
    days: { '2027-01-02': { stars: 2, moves: 140, ms: 95_000 } },
  },
  'migong.last': { version: 1, hash: '#m=M1VAGGWKH5xbZ87ZKzEEBCjB1u4evzo' },
  'migong.game.1n3fvsc141ffew': { version: 1, log: 'SSEEu', ms: 61_000, won: false },
};

test('a game, progress and settings saved by version 1 open whole', async ({ page }) => {
  await page.addInitScript((items) => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
  }, VERSION_1);
  await page.goto('./');
  await expect(board(page)).toHaveAttribute('data-at', '1,2');
  await expect(page.getByTestId('moves')).toHaveText('5');
  await expect(page.getByTestId('time')).toHaveText(/^1:/);
  await expect(page.getByText('13×13 blocks')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.goto('./#/levels');
  await expect(page.getByText('3/432')).toBeVisible();
  await page.goto('./#/progress');
  await expect(page.locator('dl > div', { hasText: 'Daily mazes' })).toContainText('1');
});
