// The rules: a move must cost the same on any maze, and the searches behind a hint or "stuck" must fit in a frame.

import { decode, encode, generate, type Maze } from 'migong';
import { gift } from 'migong/node';
import { CHAPTER_LENGTH, chapterNames, loadChapter } from '#built/campaign/campaign.js';
import { dailyMaze } from '#built/campaign/daily.js';
import { Game } from '#built/game/game.js';
import { judgeRun } from '#built/game/replay.js';
import { courseOf, startOf } from '#built/game/rules.js';
import { wayFrom } from '#built/game/ways.js';
import { mazeId } from '#built/maze/code.js';
import { launch } from './browser.ts';
import { lateFrames } from './late-frames.ts';
import { medians, printTable } from './measure.ts';

const MOVES = 20_000;

const rows = [];
for (const size of [20, 200, 2236]) {
  const maze = generate({ size, seed: 'game' });
  const course = courseOf(maze);
  const plan = wayFrom(course, startOf(course)) ?? [];
  const log = plan.map((side) => 'NESW'[side]).join('');
  const out = log.slice(0, Math.min(MOVES / 2, log.length - 1));
  const pacing = (out + 'u'.repeat(out.length)).repeat(Math.ceil(MOVES / (2 * out.length)));
  const ms = await medians({
    play: () => new Game(maze, pacing),
    judge: () => judgeRun(maze, log, 1e9),
    hint: () => wayFrom(courseOf(maze), startOf(course), 10),
  });
  rows.push({
    maze: `${size}×${size}`,
    'a move, ns': (ms.play * 1e6) / pacing.length,
    'checking a run, ms': ms.judge,
    'first hint, ms': ms.hint,
  });
}
printTable('The rules', rows);

const levels = (await Promise.all(chapterNames.map(loadChapter))).flat().map(({ code }) => decode(code));
const hints = [];
for (const maze of levels.filter(({ items, rules }) => items || rules?.ice)) {
  hints.push((await medians({ hint: () => wayFrom(courseOf(maze), startOf(courseOf(maze))) }, 3)).hint);
}
const { daily } = await medians({ daily: () => dailyMaze('2027-01-10') });
hints.sort((a, b) => a - b);
printTable('The campaign', [
  { task: 'a hint on the median level with items or ice', ms: hints[hints.length >> 1] },
  { task: 'a hint on the slowest level', ms: Math.max(...hints) },
  { task: "making Sunday's daily maze, the largest", ms: daily },
]);

// A chapter's last level is its largest.
const played: { name: string; route: string | string[]; maze: Maze }[] = chapterNames.map((world, index) => {
  const level = (index + 1) * CHAPTER_LENGTH;
  return { name: `${world}, level ${level}`, route: `#/level/${level}`, maze: levels[level - 1] };
});
for (const occasion of ['love', 'birthday', 'thanks', 'new-year'] as const) {
  const maze = gift({ text: '小美', occasion, seed: 'game' });
  played.push({ name: `a gift, ${occasion}`, route: `#m=${encode(maze)}`, maze });
}
const million = generate({ size: 1000, seed: 'game' });
const code = encode(million);
// The app opens so long a code by its id. With the code in the address, Chromium sends that along with every save.
played.push({ name: '1000×1000', route: [`#m=${code}`, `#/game/${mazeId(code)}`], maze: million });
played.push({ name: '1000×1000, from a link', route: `#m=${code}`, maze: million });
const app = await launch();
const frames = [];
for (const { name, route, maze } of played) {
  frames.push({ maze: name, 'frames over 25 ms, % (target: under 5)': await lateFrames(app, route, maze) });
}
await app.close();
printTable('Each world on a phone, at a quarter speed, with a key every 50 ms', frames);
