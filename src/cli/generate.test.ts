import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { toText } from '../formats/text.ts';
import { generate } from '../generate/generate.ts';
import { decode } from '../maze/code.ts';
import { encode } from '../maze/encode.ts';
import { closeWall } from '../maze/maze.ts';
import { writeTogether } from '../node/write-file.ts';
import { cliFile, migong, scratchFolder } from './cli.testing.ts';

const run = (command, options) => migong(command.split(' '), options);

test('flags give the maze that the same options give the library', () => {
  const options = {
    size: '14x11',
    algorithm: 'backtracker',
    seed: '7',
    loops: 0.3,
    straightness: 0.5,
    ends: 'farthest',
    shape: 'heart',
  };
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  expect(migong(['generate', '--weave', ...flags])).toMatchObject({
    status: 0,
    stdout: toText(generate({ ...options, weave: true })),
    stderr: '',
  });
});

test.each([
  ['maze.txt', '+---+'],
  ['maze.csv', '1,0,1'],
  ['maze.json', '{"ver'],
  ['maze.migong', 'M1'],
  ['maze.SVG', '<svg'],
  ['maze.png', '\x89PNG'],
  ['maze.pdf', '%PDF'],
  ['maze.tmx', '<?xml'],
  ['maze.html', '<!doctype'],
])('the name %s chooses the format', (name, start) => {
  const cwd = scratchFolder();
  expect(run(`generate --size 4 -o ${name}`, { cwd })).toMatchObject({ status: 0, stdout: '', stderr: '' });
  expect(readFileSync(join(cwd, name), 'latin1').slice(0, start.length)).toBe(start);
});

test('text and pictures become shapes and routes', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'ring.png'), run('generate --shape ring --size 30 --wall-width 19 -f png').bytes);
  expect(decode(run('generate --shape ring.png --size 30 -f code', { cwd }).stdout).grid.shaped).toBe(true);
  expect(decode(run('generate --shape-text 迷 -f code').stdout).grid.shaped).toBe(true);
  expect(decode(run('generate --reveal-text Hi -f code').stdout).reveal).toBeDefined();
});

test('--count writes numbered files, the first being the maze of the seed', () => {
  const cwd = scratchFolder();
  run('generate --size 5 --count 10 --seed a -o m.migong', { cwd });
  const names = readdirSync(cwd).sort();
  expect([names.length, names[0], names[9]]).toEqual([10, 'm-01.migong', 'm-10.migong']);
  const codes = names.map((name) => readFileSync(join(cwd, name), 'utf8'));
  expect(new Set(codes).size).toBe(10);
  expect(codes[0]).toBe(`${encode(generate({ size: 5, seed: 'a' }))}\n`);
  expect(run('generate --size 5 --count 10 --seed a -f code').stdout).toBe(codes.join(''));
});

test('draw converts a maze, and exits 1 when asked for a route that it lacks', () => {
  const maze = generate({ width: 3, height: 1 });
  expect(run('draw - --solution', { input: encode(maze) }).stdout).toContain('| S   *   G |');
  closeWall(maze, 0, 1);
  expect(run(`draw ${encode(maze)} --solution`)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/no route/),
  });
});

test('book writes the book and its answers', () => {
  const cwd = scratchFolder();
  expect(run('book --count 2 --per-page 2 --answers key.pdf -o book.pdf', { cwd })).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(readdirSync(cwd).sort()).toEqual(['book.pdf', 'key.pdf']);
});

test.each([
  ['generate --size 0', '--size 0: a maze needs at least 1 cell a side'],
  ['generate --size -3', '--size -3'],
  ['generate --size abc', '--size abc'],
  ['generate --size 1000000000', 'at most 100,000,000 cells'],
  ['generate --algorithm nope', '--algorithm nope: choose one of kruskal'],
  ['generate --loops lots', '--loops lots: give a number'],
  ['generate --shape hart', 'heart'],
  ['generate --shape heart --shape star', 'a maze has one shape'],
  ['generate --sise 3', '--size?'],
  ['generate --count 1.5', '--count 1.5'],
  ['generate --count 2 -f svg', 'add -o'],
  ['generate --wall-colour puce -o a.svg', '--wall-colour puce'],
  ['generate -o a.jpg', '.png'],
  ['generate -o .', 'it is a folder'],
  ['generate --size 10000 -o nowhere/a.svg', 'its folder does not exist'],
  ['generate --size 10000 --cell-size 20 -o a.png', 'smaller cell size'],
  ['generate --size 10000 --cell-size 20 -o a.pdf', '200 inches'],
  ['generate --size 10000 -o a.html', 'at most 5,000,000 cells'],
  ['generate --size 10000 --weave -o a.csv', 'cannot show a weave'],
  ['generate --size 10000 --theme nope -o a.svg', '--theme nope: choose one of'],
  ['generate --size 10000 --sequence 1,2,...,500 -o a.svg', '100'],
  ['book', '--output'],
  ['book -o a.png', '.pdf'],
  ['book --answers a.pdf -o a.pdf', 'a name of its own'],
  ['book --title ق -o a.pdf', '--title ق: the fonts cannot draw ق'],
  ['generate --grid hex --grid polar', '--grid hex,polar: choose one of'],
])('%s exits 2 with a line or two', (command, words) => {
  const cwd = scratchFolder();
  const { status, stdout, stderr } = run(command, { cwd });
  expect({ status, stdout, files: readdirSync(cwd) }).toEqual({ status: 2, stdout: '', files: [] });
  expect(stderr).toContain(words);
  expect(stderr).toMatch(/^migong: .*\n(.*\n)?$/);
});

test('a reader that stops early ends it quietly', async () => {
  const child = spawn(process.execPath, [cliFile, 'generate', '--size', '700']);
  const complaints = child.stderr.toArray();
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([(await once(child, 'close'))[0], await complaints]).toEqual([0, []]);
});

test('an interrupted write leaves the old file whole, and no draft', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'maze.svg'), 'old');
  const child = spawn(process.execPath, [cliFile, 'generate', '--grid', 'hex', '--size', '1500', '-o', 'maze.svg'], {
    cwd,
  });
  await vi.waitUntil(() => readdirSync(cwd).length > 1, { timeout: 100_000, interval: 10 });
  child.kill('SIGINT');
  expect((await once(child, 'close'))[1]).toBe('SIGINT');
  expect([readdirSync(cwd), readFileSync(join(cwd, 'maze.svg'), 'utf8')]).toEqual([['maze.svg'], 'old']);
});

test('a failed write leaves the old file whole; a good one keeps its mode and its links', async () => {
  const folder = scratchFolder();
  const [file, link] = [join(folder, 'file'), join(folder, 'link')];
  writeFileSync(file, 'old', { mode: 0o600 });
  symlinkSync(file, link);
  function* failing() {
    yield 'half';
    throw new Error('stopped');
  }
  await expect(writeTogether([[link, failing()]])).rejects.toThrow('stopped');
  expect([readdirSync(folder).length, readFileSync(file, 'utf8')]).toEqual([2, 'old']);
  const pair = [
    [link, ['new']],
    [`${link}.answers`, failing()],
  ];
  await expect(writeTogether(pair)).rejects.toThrow('stopped');
  expect(readFileSync(link, 'utf8')).toBe('old');
  await writeTogether([[link, ['new']]]);
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
});

test.runIf(process.platform === 'linux')('long work shows a bar on a terminal, and none in a pipe', () => {
  const cwd = scratchFolder();
  const command = 'generate --size 2100 --algorithm binary-tree -o maze.migong';
  const onTerminal = spawnSync('script', ['-qec', `"${process.execPath}" "${cliFile}" ${command}`, '/dev/null'], {
    cwd,
  });
  expect(onTerminal.stdout.toString()).toMatch(/░+ 0% carving/);
  expect(run(command, { cwd })).toMatchObject({ status: 0, stderr: '' });
});
