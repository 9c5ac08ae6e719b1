// Files that must be refused or questioned, and the rules that settle the ends.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toJson } from '../formats/json.ts';
import { generate } from '../generate/generate.ts';
import { positionOf } from '../maze/maze.ts';
import { describeReading } from './describe.ts';
import { blockRows, joined, mazes, micromouseCells, movesOf, numText, postText, spelled } from './dialects.testing.ts';
import { readMaze } from './read.ts';
import { linesOf, plainText } from './text/rows.ts';

const lines = (text) => text.replaceAll('/', '\n');

async function endsOf(text, options = {}) {
  const { maze, unclearEnds } = await readMaze(lines(text), options);
  return unclearEnds ?? [maze.start, ...maze.goals].map((cell) => positionOf(maze, cell)).join(' ');
}

describe('the ends', () => {
  const corridor = '# ###/#   #/### #';
  test.each([
    ['come from marks before openings', '# ###/#S G#/### #', {}, '1,1 3,1'],
    ['come from two openings, top first', corridor, {}, '1,0 3,2'],
    ['come from one mark and one opening', '#####/#S  #/### #', {}, '1,1 3,2'],
    ['skip the opening beside a mark', '# ###/#E  #/### #', {}, '3,2 1,1'],
    ['may be several goals', '#####/#G S#/###G#', {}, '3,1 1,1 3,2'],
    ['may be begin and end', '#####/#E B#/#####', {}, '3,1 1,1'],
    ['may be entrance and exit', '#####/#E X#/#####', {}, '1,1 3,1'],
    ['may be Pac-Man and his dot', '%%%%%%/%. GP%/%%%%%%', {}, '4,1 1,1'],
    ['start in the nearest block of a wide opening', '#   ###/#     #/#     #/##### #', {}, '3,0 5,3'],
    ['swap when --from is the far opening', corridor, { from: [3, 2] }, '3,2 1,0'],
    ['keep the goal beside --from', corridor, { from: [2, 1] }, '2,1 3,2'],
    ['are words in a cell', '+-----+-----+/| end  start|/+-----+-----+', {}, '1,0 0,0'],
  ])('%s', async (_, text, options, ends) => expect(await endsOf(text, options)).toBe(ends));

  test.each([
    ['#####/#   #/#####', /neither is marked and the border has no openings; give --from x,y and --to x,y/],
    ['# # #/#   #/### #', /3 openings/],
    ['#####/#S  #/#####', /the goal is unclear.*give --to/],
    ['#######/#S S G#/#######', /more than one place is marked as the start \(S\); give --from/],
    ['#######/#S G T#/#######', /G and T could each mark the goal; give --to/],
    ['start: 1,1/end: 2,1/# ###/#   #/### #', /line 1 could give x,y or row,column/],
    ['type octile/height 2/width 3/map/@.@/@.@', /neither is marked; give --from/],
    ['{"maze": [[0,0,0],[0,1,0],[0,0,0]], "start": [0,1], "end": [2,0]}', /x,y or row,column/],
    [postText(blockRows(generate({ size: 15, seed: 1 }), 'none'), {}), /no openings/],
  ])('are unclear in %j', async (text, why) => expect(await endsOf(text)).toMatch(why));

  test('in JSON are taken the one way that puts them on the floor', async () => {
    expect(await endsOf('{"grid": [[0,0,0],[1,1,0]], "start": [0,1], "goal": [1,2]}')).toBe('1,0 2,1');
  });

  test.each([
    [{ from: [0, 0] }, /from 0,0: that is inside a wall \('#'\)/],
    [{ to: [5, 1] }, /to 5,1: that is outside the maze, which runs from 0,0 to 4,2/],
    [{ to: [1.5, 1] }, /give a column and a row/],
  ])('are refused at %j', (options, why) => expect(endsOf(corridor, options)).rejects.toThrow(why));
});

describe('the walls', () => {
  test.each([
    ['Sqqq/jjqj/qqqG', /which of q and j is wall.*--wall/, { wall: 'j' }, 5],
    ['######/#S ~G#/# ## #/#    #/######', /whether '~' is wall or floor/, { wall: '#,~' }, 7],
    ['######/#S ~G#/# ## #/#    #/######', /--wall '#'/, { floor: '~,space' }, 3],
    ['S,1,0,0/0,1,1,0/0,0,1,G', /which of 0 and 1/, { wall: '0' }, 5],
    ['S   #/#   #/#   G', /--read-as spaced/, { readAs: 'spaced' }, 4],
    ['S   #/#   #/#   G', /--read-as blocks/, { readAs: 'blocks' }, 6],
    ['00000/0S010/01010/010G0/00000', /which of 0 and 1/, { floor: '0' }, 4],
  ])('are questioned in %j', async (text, question, options, moves) => {
    await expect(readMaze(lines(text))).rejects.toThrow(question);
    expect(movesOf((await readMaze(lines(text), options)).maze)).toBe(moves);
  });

  test('are the 1s in an open field with obstacles', async () => {
    const reading = await readMaze(lines('0000000/0S01000/0001010/0001G00/0000000'));
    expect(describeReading(reading)).toBe(
      'a block map, 7×5 blocks; wall 1, floor 0; start 1,1 (marked); goal 4,3 (marked)',
    );
  });

  test('must be among the symbols', () =>
    expect(readMaze('#S#\n#.#\n#G#', { wall: 'x' })).rejects.toThrow(/wall x: this maze has no such symbol/));

  test('may be the characters of a post-and-wall drawing', async () => {
    expect((await readMaze('+-+-+\n|S G|\n+-+-+', { readAs: 'blocks' })).maze.grid.layout.width).toBe(5);
  });
});

test.each([
  ['', /empty/],
  ['Dear Anna,/here is the maze that I promised./Love, Ben', /not a maze/],
  ['name,age,town/Anna,31,Leeds/Ben,45,York', /not a maze/],
  ['{"name": "migong", "version": "1.0.0"}', /holds no rows/],
  ['<?xml version="1.0"?><svg></svg>', /export it as a PNG/],
  ['\0\x01\x02\x03\xff', /neither text nor/],
  ['###/###', /all wall/],
  ['1,1,1,1/1,0,1/1,1,1,1', /line 2 has 3 blocks where others have 4/],
  ['+--+--+/|   | |/+--+--+', /do not line up at line 2, column 5/],
  ['type octile/height 99999/width 99999/map/@.', /99999×99999, over the limit/],
  ['{"cells": [[0,0],[2,0]], "passages": [[0,1]]}', /not neighbours/],
  ['{"version": 2, "cells": [], "passages": []}', /newer version/],
  ['9 9/111111111/100000001/111111111', /says 9×9 at the top, but has 3 rows/],
])('%j is refused', (text, why) => expect(readMaze(lines(text))).rejects.toThrow(why));

test('cells that disagree about a wall are refused', async () => {
  const bytes = Uint8Array.from(micromouseCells(generate({ size: 16, seed: 1 })), ({ walls }) => walls);
  bytes[17] ^= 1;
  await expect(readMaze(bytes)).rejects.toThrow(/cells 1,13 and 1,14 \(from the top left\) disagree/);
});

test('JSON nested without end is refused', () => {
  const deep = `{"version":${'['.repeat(100_000)}${']'.repeat(100_000)},"cells":[],"passages":[]}`;
  return expect(readMaze(deep)).rejects.toThrow(/nested over 100 deep/);
});

test('JSON is read up to its limit, and refused unparsed past it', async () => {
  const padded = (length) => '[[1,0,1],[1,0,1]]'.padEnd(length);
  expect((await readMaze(padded(40_000_000))).format).toBe('json');
  await expect(readMaze(padded(40_000_001))).rejects.toMatchObject({ code: 'list-too-large' });
});

test('JSON of countless empty rows is refused unparsed', () =>
  expect(readMaze(`[${'[],'.repeat(4_000_000)}[]]`)).rejects.toThrow(/over 4,000,000 lists/));

test('a text may have 2 million lines and a last line end, but no more', () => {
  expect(linesOf('\n'.repeat(2_000_000)).at(-2).number).toBe(2_000_000);
  expect(() => linesOf(`${'\n'.repeat(2_000_000)}#`)).toThrow(/at most 2,000,000 lines/);
});

test.each([
  ['a long line', () => `#S#\n${'#'.repeat(2_000_001)}`, 'row-too-long'],
  ['a huge line of tabs', () => `${'\t'.repeat(41_000_000)}#`, 'row-too-long'],
  ['a huge count of old Mac lines', () => '#\r'.repeat(21_000_000), 'too-many-lines'],
  ['a matrix of too many rows', () => `[${'1;'.repeat(2_000_001)}]`, 'too-many-lines'],
])('%s is refused before it is taken apart', (_, text, code) =>
  expect(readMaze(text())).rejects.toMatchObject({ code }),
);

test('a long text is made plain as a short one is, wherever its pieces meet', () => {
  for (let pad = 0; pad < 12; pad++) {
    const start = '#'.repeat(pad);
    expect(plainText(start + '＃\u3000\t\r\r\n```\r\n'.repeat(8000))).toBe(start + '#     \n\n'.repeat(8000));
  }
});

test('an unknown option is refused', () =>
  expect(readMaze('#S#\n#G#', { walls: '#' })).rejects.toThrow(/option walls: choose one of/));

test('a maze over the limit is refused', () =>
  expect(readMaze('#####\n#S G#\n#####', { maxCells: 14 })).rejects.toMatchObject({ reason: 'limit' }));

test.each([
  ['blocks', (maze) => joined(blockRows(maze))],
  ['CSV', (maze) => joined(spelled(blockRows(maze), '10'), ',')],
  ['JSON rows', (maze) => JSON.stringify(spelled(blockRows(maze), [1, 0]))],
  ['our JSON', toJson],
  ['posts', (maze) => postText(blockRows(maze), {})],
  ['.num', numText],
  ['.maz', () => Uint8Array.from(micromouseCells(generate({ size: 16, seed: 1 })), ({ walls }) => walls)],
])('%s that are cut off never pass for a whole maze', (_, write) =>
  fc.assert(
    fc.property(mazes(8, 14), fc.integer({ min: 30, max: 94 }), async (maze, percent) => {
      const file = write(maze);
      const reading = readMaze(file.slice(0, Math.floor((file.length * percent) / 100)));
      const outcome = await reading.then(
        ({ unclearEnds }) => unclearEnds,
        ({ message }) => message,
      );
      expect(outcome).toMatch(/cut off|unclear/);
    }),
    { numRuns: 300 },
  ),
);

test('a bad field in the first row is asked about, and does not make the row a title', () =>
  expect(readMaze('1,#VALUE!,1,1,1\nS,0,0,0,1\n1,1,1,0,1\n1,0,0,0,G\n1,1,1,1,1')).rejects.toThrow(/whether '#VALUE!'/));

test('our JSON with a slip in it is not taken for a block map', () =>
  expect(readMaze(`// mine\n${toJson(generate({ size: 3 }))}`)).rejects.toThrow(/JSON does not parse/));
