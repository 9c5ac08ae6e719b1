// Each feature of the library, the CLI, the API and the page at its usual size and at ten times the side (100 times the cells), worst
// growth first. Growth is the time per cell at the larger size over that at the smaller: 1 is linear.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  decode,
  encode,
  type GenerateOptions,
  generate,
  type Maze,
  measure,
  solve,
  solverNames,
  solveWith,
  toText,
} from 'migong';
import { formatNames, readMaze, streamMaze } from 'migong/node';
import { bytesOf } from '#built/formats/bytes.js';
import { newPlayer, sampleMaze } from '../src/server/client.testing.ts';
import { spawnServer } from '../src/server/process.testing.ts';
import { launch, PHONE } from './browser.ts';
import { medians, printTable } from './measure.ts';

const SIDES = [100, 1000];
const seed = String(Date.now());
const plain = (size: number): Maze => generate({ size, seed });
const written = (maze: Maze, format: (typeof formatNames)[number]): Promise<Uint8Array> =>
  bytesOf(streamMaze(maze, format));

/** For each feature, the work to time at a size, with its input made beforehand. */
const features: Record<string, (size: number) => Promise<() => unknown>> = {};

function feature<Input>(
  name: string,
  prepare: (size: number) => Input | Promise<Input>,
  work: (input: Input) => unknown,
): void {
  features[name] = async (size) => work.bind(null, await prepare(size));
}

feature('solve', plain, solve);
feature('measure', plain, measure);
feature('encode', plain, encode);
feature('decode', (size) => encode(plain(size)), decode);
feature('text of rings', (size) => generate({ size: size / 2, grid: 'polar', seed }), toText);
for (const options of [
  { loops: 0.5 },
  { weave: true },
  { straightness: 0.8 },
  { ends: 'farthest' },
  { reveal: 'cat' },
] satisfies GenerateOptions[]) {
  feature(`generate, ${Object.keys(options)}`, (size) => ({ ...options, size, seed }), generate);
}
for (const name of solverNames) feature(name, plain, (maze) => solveWith(maze, name));
// A solid cannot be as large as the larger size; `things` times it.
for (const format of formatNames.filter((name) => name !== 'stl')) {
  feature(`write ${format}`, plain, (maze) => written(maze, format));
}
for (const format of ['svg', 'png', 'pdf', 'blocks'] as const) {
  for (const grid of ['hex', 'polar'] as const) {
    const make = (size: number): Maze => generate({ size: grid === 'polar' ? size / 2 : size, grid, seed });
    feature(`write ${format}, ${grid}`, make, (maze) => written(maze, format));
  }
}
for (const format of ['text', 'blocks', 'csv', 'json', 'png'] as const) {
  feature(`read ${format}`, (size) => written(plain(size), format), readMaze);
}

const rows = [];
for (const [feature, prepare] of Object.entries(features)) {
  const times = [];
  for (const side of SIDES) {
    const work = await prepare(side);
    times.push((await medians({ ms: async () => await work() }, side === SIDES[0] ? 5 : 1)).ms);
  }
  rows.push({ feature, '100×100, ms': times[0], '1000×1000, ms': times[1], growth: times[1] / times[0] / 100 });
}
printTable(
  'The library',
  rows.sort((a, b) => b.growth - a.growth),
);

const cwd = mkdtempSync(join(tmpdir(), 'migong-bench-'));
const cli = join(import.meta.dirname, '../dist/cli/main.js');
const migong = (line: string): unknown =>
  execFileSync(process.execPath, [cli, ...line.split(' ')], { cwd, stdio: 'pipe', maxBuffer: 1e9 });
const commands = [];
for (const [command, sizes] of [
  ['generate --size N --cell-size 2 -o maze-N.png', [200, 2000]],
  ['solve maze-N.png --json', [200, 2000]],
  ['solve maze-N.png -o solved.png', [200, 2000]],
  ['generate --size N -o maze-N.migong', [200, 2000]],
  ['stats maze-N.migong', [200, 2000]],
  ['generate --count N -o sheet.svg', [100, 1000]],
  ['book --count N -o book.pdf', [100, 1000]],
] as const) {
  const lines = sizes.map((size) => command.replaceAll('N', String(size)));
  const ms = await medians({ usual: () => migong(lines[0]), large: () => migong(lines[1]) }, 1);
  commands.push({ command: `\`${command}\``, N: sizes[0], ms: ms.usual, 'ms at ten times N': ms.large });
}
printTable('The CLI, whole process. At 2000 the picture is 4001×4001, to be read and solved within 2 s', commands);

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

const server = spawnServer([], { MIGONG_RATE_LIMIT: 'off' });
const player = await newPlayer(await server.listening);
const requests = [];
// The first round only warms the server up.
for (const side of [99, ...SIDES]) {
  const { code, log } = sampleMaze(seed, {}, side);
  let path = '';
  requests.push({
    maze: `${side}×${side}`,
    'save, ms': await timed(async () => {
      path = `/mazes/${(await player.post('/mazes', { code })).body.id}`;
    }),
    'open, ms': await timed(() => player.get(path)),
    'post a run, ms': await timed(async () => {
      const { status } = await player.post(`${path}/runs`, { moves: log, ms: 1e7 });
      if (status !== 201) throw new Error(`the run got ${status}`);
    }),
    'leaderboard by code, ms': await timed(() => player.post('/leaderboards', { code })),
  });
}
await server.stop();
printTable('The API, one request at a time', requests.slice(1));

const app = await launch();
const jobs = [];
for (const [count, side] of [
  [30, 100],
  [300, 1000],
]) {
  migong(`generate --size ${side} --cell-size 2 -o maze-${side}.png`);
  const page = await app.newPage(PHONE);
  await page.goto(`${app.address}#/print`);
  const book = await timed(async () => {
    await page.getByLabel('How many mazes').fill(String(count));
    await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Download PDF' }).tap()]);
  });
  await page.goto(`${app.address}#/open`);
  const picture = await timed(async () => {
    await page
      .locator('input[type=file]')
      .first()
      .setInputFiles(join(cwd, `maze-${side}.png`));
    await page.getByText(/takes [\d,]+ moves/).waitFor();
  });
  jobs.push({ job: `print ${count} mazes`, ms: book }, { job: `solve a picture ${2 * side + 1} px wide`, ms: picture });
  await page.close();
}
await app.close();
rmSync(cwd, { recursive: true });
printTable('The page', jobs);
