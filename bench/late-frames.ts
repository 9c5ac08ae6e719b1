import { bestMoves, KEYS } from '../e2e/play.testing.ts';
import type { Maze } from '../src/maze/maze.ts';
import { type launch, PHONE } from './browser.ts';

const PRESSES = 120;
const KEY_GAP_MS = 50;
const LATE_MS = 25;

const WATCH_FRAMES = `window.gaps = [];
  const tick = (last) => requestAnimationFrame((now) => {
    if (last) gaps.push(now - last);
    if (!window.stopped) tick(now);
  });
  tick(0)`;

/** The percentage of frames that are late on a slow phone, while keys go along the best route and undo comes back. */
export async function lateFrames(
  app: Awaited<ReturnType<typeof launch>>,
  route: string | string[],
  maze: Maze,
): Promise<number> {
  const page = await app.newPage(PHONE);
  for (const step of [route].flat()) {
    await page.goto(app.address + step);
    await page.getByTestId('board').or(page.getByTestId('wrapping')).first().waitFor();
  }
  if (maze.occasion) {
    await page.getByTestId('wrapping').getByRole('button').click();
    await page.getByTestId('wrapping').waitFor({ state: 'hidden' });
  }
  await page.locator('[data-view] canvas').first().waitFor();
  const [first, ...way] = bestMoves(maze)
    .slice(0, -1)
    .slice(0, PRESSES)
    .map(({ eighth }) => KEYS[eighth as number]);
  const lap = [...way, ...way.map(() => 'KeyU')];
  // The first key fetches the narrator and the win panel.
  await page.keyboard.press(first);
  await page.waitForTimeout(1000);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(WATCH_FRAMES);
  const began = performance.now();
  for (let press = 0; press < PRESSES; press++) {
    await new Promise((done) => setTimeout(done, Math.max(0, began + press * KEY_GAP_MS - performance.now())));
    await page.keyboard.press(lap[press % lap.length]);
  }
  const gaps = await page.evaluate<number[]>('(window.stopped = true, gaps)');
  await page.close();
  return (100 * gaps.filter((gap) => gap > LATE_MS).length) / gaps.length;
}
