import { listedWalls } from '../cells.ts';
import { cutOff, damaged } from '../errors.ts';
import { type Dialect, SIGNS } from './rows.ts';

const CELL = /^\s*(\d+)[\s,;]+(\d+)[\s,;]+([01])[\s,;]+([01])[\s,;]+([01])[\s,;]+([01])[\s,;]*$/;

/** Micromouse `.num`: a line a cell, `x y N E S W`, from the bottom left. */
export const num: Dialect = ({ filled }, options) => {
  const first = filled.findIndex(({ text }) => CELL.test(text));
  if (first < 0) return null;
  const body = filled.slice(first);
  const listed = body.filter(({ text }) => CELL.test(text));
  const walls = new Map<string, number>();
  let [width, height, opensNear] = [0, 0, false];
  for (const [at, { text }] of listed.entries()) {
    const [, x, y, north, east, south, west] = (CELL.exec(text) as RegExpExecArray).map(Number);
    walls.set(`${x},${y}`, north | (east << 1) | (south << 2) | (west << 3));
    // A block map six wide matches too, but its first two columns repeat.
    if (at + 1 - walls.size > listed.length / 10) return null;
    [width, height] = [Math.max(width, x + 1), Math.max(height, y + 1)];
    opensNear ||= (x === 0 && !west) || (y === 0 && !south);
  }
  if (walls.size < 5) return null;
  const broken = body.find((line, at) => line !== listed[at]);
  if (broken && /^[\d\s,;]+$/.test(broken.text)) {
    const problem = `line ${broken.number} is not "x y north east south west"`;
    throw broken === body.at(-1) ? cutOff(problem) : damaged(problem);
  }
  if (walls.size < listed.length) throw damaged('this .num file lists a cell twice');
  if (walls.size < width * height) throw cutOff(`it lists ${walls.size} of its ${width}×${height} cells`);
  const drawing = listedWalls(width, height, (x, y) => walls.get(`${x},${height - 1 - y}`) ?? 0, options);
  const gaps = drawing.openings?.flat().length ?? 0;
  // A cut leaves gaps only on the far sides, where the list ends.
  if (gaps > (opensNear ? 2 : 0)) throw cutOff('its last cells open onto cells that it does not list');
  return { evidence: SIGNS.records, value: () => drawing };
};
