import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { levelCode } from '../src/campaign/campaign.ts';
import { generate } from '../src/generate/generate.ts';
import { decode } from '../src/maze/code.ts';
import { ahead } from '../src/web/board/geometry.ts';
import { worldNames } from '../src/web/worlds/worlds.ts';
import { bestMoves, board, expectAt, expectWon, fingersOn, openMaze, playByKeys, viewOf } from './play.testing.ts';

async function openLevel(page, level) {
  const maze = decode(await levelCode(level));
  await page.goto(`./#/level/${level}`);
  await expectAt(page, maze, maze.start);
  return maze;
}

const running = (page) =>
  page.evaluate(() => document.getAnimations().filter(({ playState }) => playState === 'running').length);

test('a flick of 25 to 45 px that starts on the player is a swipe', async ({ page }) => {
  const maze = await openLevel(page, 1);
  const [{ heading }] = bestMoves(maze);
  const fingers = await fingersOn(page);
  for (const length of [25, 35, 45]) {
    const from = (await viewOf(page, maze)).pointOf(maze.start);
    await fingers.stroke([from, ahead(from, heading, length / 2), ahead(from, heading, length)]);
    await expect(page.getByTestId('moves')).not.toHaveText('0');
    await page.keyboard.press('r');
    await expect(page.getByTestId('moves')).toHaveText('0');
  }
});

test('after a pinch that loses the player, a pointer leads back, and a button to the whole maze', async ({ page }) => {
  const maze = await openLevel(page, 12);
  const before = await viewOf(page, maze);
  const onScreen = async () => {
    const { box, pointOf } = await viewOf(page, maze);
    const { x, y } = pointOf(maze.start);
    return x > 0 && x < box.width && y > 0 && y < box.height;
  };
  const { x, y } = before.pointOf(maze.goals[0]);
  const fingers = await fingersOn(page);
  await fingers.down({ x, y: y - 15 }, { x, y: y + 15 });
  await fingers.move({ x, y: y - 90 }, { x, y: y + 30 });
  await fingers.up();
  await expect.poll(onScreen).toBe(false);
  await page.getByRole('button', { name: 'Back to the player' }).tap();
  await expect.poll(onScreen).toBe(true);
  await page.getByRole('button', { name: 'Whole maze' }).tap();
  await expect.poll(async () => (await viewOf(page, maze)).scale).toBe(before.scale);
});

test('a chapter has its world over the whole screen, fetches no other, and a plain look has none', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openLevel(page, 40);
  await expect(board(page)).toHaveAttribute('data-world', 'castle');
  expect(await board(page).boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  expect(fetched.filter((url) => /assets\/(summit|currents)-/.test(url))).toEqual([]);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Plain' }).check();
  await expect(board(page)).not.toHaveAttribute('data-world');
});

test('a world adds at most 25 kB, even unzipped', () => {
  const files = readdirSync('dist/web/assets');
  // The garden comes with the first screen, and counts towards that budget.
  for (const name of worldNames.filter((name) => name !== 'garden')) {
    // A chapter's levels have the same name, and no skyline.
    const texts = files
      .filter((file) => file.startsWith(`${name}-`))
      .map((file) => readFileSync(`dist/web/assets/${file}`, 'utf8'));
    expect(texts.find((text) => text.includes('skyline')).length, name).toBeLessThanOrEqual(25_000);
  }
});

test('at rest no frame is asked for, and in the end nothing moves', async ({ page }) => {
  await page.clock.install();
  const maze = await openLevel(page, 1);
  await viewOf(page, maze);
  await expect.poll(() => running(page)).toBeGreaterThan(0);
  await page.evaluate(() => {
    const ask = requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (frame) => ++window.asked && ask(frame);
  });
  await page.clock.runFor(11_000);
  await expect.poll(() => running(page)).toBe(0);
  const asked = await page.evaluate('asked');
  await page.clock.runFor(11_000);
  expect(await page.evaluate('asked')).toBe(asked);
});

test('with reduced motion and no sound, a game is won with no animation and no audio', async ({ page }) => {
  await page.addInitScript('delete window.AudioContext');
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await playByKeys(page, await openLevel(page, 37));
  await expectWon(page);
  expect([await running(page), errors]).toEqual([0, []]);
});

test('a key flies to its door, which opens when it lands', async ({ page }) => {
  await page.clock.install();
  const maze = await openLevel(page, 37);
  const moves = bestMoves(maze);
  const taking = moves.findIndex(({ to }) => to === maze.items.find(({ kind }) => kind === 'key').cell);
  await playByKeys(page, maze, moves.slice(0, taking));
  await viewOf(page, maze);
  await page.clock.pauseAt(Date.now() + 600_000);
  await playByKeys(page, maze, [moves[taking]]);
  const [bobbing, flying, opened] = ['.bob', '.tumble', '.swing'].map((motion) => page.locator(`.sprites ${motion}`));
  await page.clock.runFor(500);
  // Only the goal still bobs.
  expect([await bobbing.count(), await flying.count(), await opened.count()]).toEqual([1, 1, 0]);
  await page.clock.runFor(600);
  expect([await bobbing.count(), await flying.count(), await opened.count()]).toEqual([1, 0, 1]);
});

test('each world has a voice of its own', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage['migong.settings'] = JSON.stringify({ version: 1, sound: true });
    window.waves = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      window.waves.push(this.type);
      start.call(this, at);
    };
  });
  for (const [level, wave] of [
    [1, 'sine'],
    [13, 'sawtooth'],
  ]) {
    await viewOf(page, await openLevel(page, level));
    await expect(async () => {
      await page.evaluate('waves.length = 0');
      await page.keyboard.press('h');
      expect(await page.evaluate('waves[0]')).toBe(wave);
    }).toPass();
  }
});

test('stars unlock a character, which the win offers and Settings keeps', async ({ page }) => {
  for (const level of [1, 2, 3]) {
    await playByKeys(page, await openLevel(page, level));
    await expect(page.getByRole('heading', { name: 'Perfect route!' })).toBeVisible();
    await expect(page.getByRole('button', { name: /New character/ })).toHaveCount(level === 3 ? 1 : 0);
  }
  await page.getByRole('button', { name: /New character: Cat/ }).click();
  await page.reload();
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(page.getByRole('radio', { name: 'Cat' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Frog: unlocks at 24 stars' })).toBeDisabled();
});

test('one floor is shown at a time, and a stair is taken by a tap and by a drag', async ({ page }) => {
  const maze = generate({ size: 5, floors: 3, seed: 'stairs' });
  const { layout } = maze.grid;
  const moves = bestMoves(maze);
  const at = moves.findIndex(({ from, to }) => layout.floorOf(from) !== layout.floorOf(to));
  const { from, to, heading } = moves[at];
  await openMaze(page, maze);
  if (at > 0) await playByKeys(page, maze, moves.slice(0, at));
  const fingers = await fingersOn(page);
  const takes = [
    (on) => [ahead(on, heading, 4)],
    (on, scale) => [on, ahead(on, heading, scale / 2), ahead(on, heading, scale)],
  ];
  for (const take of takes) {
    await expect(page.getByTestId('floor')).toHaveAccessibleName('Floor 1 of 3');
    const { pointOf, scale } = await viewOf(page, maze);
    await fingers.stroke(take(pointOf(from), scale));
    await expectAt(page, maze, to);
    await expect(page.getByTestId('floor')).toHaveAccessibleName('Floor 2 of 3');
    // The floor above takes the place of this one.
    const above = (await viewOf(page, maze)).pointOf(to);
    expect([above.x - pointOf(from).x, above.y - pointOf(from).y].map((gap) => Math.abs(gap) < 1)).toEqual([
      true,
      true,
    ]);
    await page.keyboard.press('u');
  }
});
