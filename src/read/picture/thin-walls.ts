// A picture of square cells with walls between them. It is believed only if every wall is plainly there or not.
import type { Maze } from '../../maze/maze.ts';
import { cellMaze } from '../cells.ts';
import { addMark } from '../end-symbols.ts';
import type { Mark, ReadOptions } from '../reading.ts';
import { tintName } from './colours.ts';
import { type Fit, MOST_MARKED } from './fit.ts';
import { FULL, type Ink } from './ink.ts';
import { type Axis, type Lattice, latticesOf } from './lattice.ts';
import { type Placement, within } from './placement.ts';

const [CLEAR, TINTED, INKED] = [0, 1, 2];
/** Where along a wall it is looked for, as shares of the room between its posts. */
const PLACES = [-0.33, -0.16, 0, 0.16, 0.33];
const MOST_DOUBTS = 8;

/** A lattice laid on the ink. Lengths are in cells. */
class Overlay {
  /** The corners at which a wall was neither plainly there nor not. */
  readonly doubts: number[][] = [];
  hidesWall = false;
  /** How much of a cell is clear of its walls, and of the blur beside them. */
  readonly span: number;
  /** Paper bends, so a wall is looked for this many pixels to each side of its line. */
  readonly slack: number;

  constructor(
    readonly ink: Ink,
    readonly placement: Placement,
    readonly lattice: Lattice,
  ) {
    const { room, pixel } = lattice;
    this.span = Math.max(0, room - 2 * pixel);
    this.slack = Math.floor(((1 - room) / 2 + room * (ink.crisp ? 0.1 : 0.22)) / pixel);
  }

  /** The number of the pixel under a point of the maze, or -1. */
  under(x: number, y: number): number {
    const { placement: map, ink } = this;
    const depth = map[6] * x + map[7] * y + map[8];
    const column = Math.floor((map[0] * x + map[1] * y + map[2]) / depth);
    const row = Math.floor((map[3] * x + map[4] * y + map[5]) / depth);
    return column < 0 || column >= ink.width || row < 0 || row >= ink.height ? -1 : row * ink.width + column;
  }

  /** Whether a cell is coloured into its corners, and its colour stops at its sides. */
  isSquareFill(x: number, y: number): boolean {
    const isTinted = (across: number, down: number): boolean =>
      this.ink.tint[this.under(x + 0.5 + across, y + 0.5 + down)] > 0;
    const corner = 0.48 * this.lattice.room;
    return [-1, 1].every(
      (way) =>
        isTinted(way * corner, corner) &&
        isTinted(way * corner, -corner) &&
        !isTinted(0.62 * way, 0) &&
        !isTinted(0, 0.62 * way),
    );
  }

  /** Whether a wall runs from a corner, across or else down. A line of colour that only crosses it is a route. */
  isWall(x: number, y: number, across: boolean): boolean {
    const { ink, span, slack } = this;
    const { pixel, room } = this.lattice;
    const stride = Math.max(1, Math.floor((1 - room) / pixel / 3));
    let inked = 0;
    let covered = 0;
    for (const place of PLACES) {
      let kind = CLEAR;
      for (let aside = -slack; aside <= slack && kind !== INKED; aside += stride) {
        const at = across
          ? this.under(x + 0.5 + place * span, y + aside * pixel)
          : this.under(x + aside * pixel, y + 0.5 + place * span);
        if (at >= 0 && ink.strength[at] >= FULL / 4) kind = ink.tint[at] ? TINTED : INKED;
      }
      if (kind === INKED) inked++;
      if (kind !== CLEAR) covered++;
    }
    // A cell that is filled with a colour spills over the line of its open side.
    const isFilled = (back: number): boolean =>
      ink.tint[across ? this.under(x + 0.5, y + 0.5 - back) : this.under(x + 0.5 - back, y + 0.5)] > 0;
    const spilt = covered === PLACES.length && inked < 3 && (isFilled(0) || isFilled(1));
    if (spilt || (covered < PLACES.length && inked > 0)) this.doubts.push([x, y]);
    // A round dot narrows as it crosses the line, and may have a wall under it.
    if (spilt && !(this.isSquareFill(x, y) || this.isSquareFill(x - Number(!across), y - Number(across))))
      this.hidesWall = true;
    return (covered === PLACES.length && !spilt) || inked > 3;
  }

  /** The cells that have each colour in them. The wall's own is called grey. */
  marksIn({ grid, open }: Maze): Mark[] {
    const { ink, span } = this;
    const { width, pixel } = this.lattice;
    const places = span > 3 * pixel ? [0, -0.2, 0.2] : [0];
    const marks: Mark[] = [];
    // A cell that is filled in has no way out, and is no mark.
    for (let cell = 0; cell < grid.size; cell++) {
      if (!grid.has(cell) || open[cell] === 0) continue;
      let [inked, tint] = [false, 0];
      for (const down of places) {
        for (const across of places) {
          const at = this.under((cell % width) + 0.5 + across * span, Math.floor(cell / width) + 0.5 + down * span);
          tint ||= ink.tint[at];
          inked ||= ink.strength[at] > FULL / 2;
        }
      }
      if (inked || tint) addMark(marks, tintName(tint), cell);
    }
    return marks;
  }
}

function fitLattice(ink: Ink, map: Placement, lattice: Lattice, options: ReadOptions): Fit | null {
  const { width, height } = lattice;
  const overlay = new Overlay(ink, within(map, lattice.placement), lattice);
  const { doubts, placement } = overlay;
  const [above, leftOf] = [0, 1].map(() => new Uint8Array((width + 1) * (height + 1)));
  for (let y = 0, at = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++, at++) {
      above[at] = Number(x < width && overlay.isWall(x, y, true));
      leftOf[at] = Number(y < height && overlay.isWall(x, y, false));
    }
    if (doubts.length > MOST_DOUBTS || overlay.hidesWall) return null;
  }
  const lookUp = (walls: Uint8Array) => (x: number, y: number) => walls[y * (width + 1) + x] === 1;
  const drawing = cellMaze({ width, height, above: lookUp(above), leftOf: lookUp(leftOf) }, options);
  const { grid, open } = drawing.maze;
  // Too fine a lattice has corners at which no wall stands, and those may be taken for the outside of a shape.
  const isBare = (cell: number): boolean =>
    (open[cell] & 0b0110) === 0b0110 && (open[cell + width + 1] & 0b1001) === 0b1001;
  const bare = open.reduce((count, _, cell) => count + Number(isBare(cell)), 0);
  const doorsFit = doubts.length === 0 && drawing.openings?.map(({ length }) => length).join() === '1,1';
  if ((bare > 1 + 0.3 * (width - 1) * (height - 1) && !doorsFit) || (grid.shaped && lattice.gap > 1.4 * lattice.room))
    return null;
  const cells = grid.countCells();
  const shut = open.reduce((count, sides) => count + Number(sides === 0), cells - grid.size);
  const marks = overlay.marksIn(drawing.maze);
  const ends = marks.filter((mark) => mark.cells.length <= MOST_MARKED);
  if (shut > cells / 4 || marks.some((mark) => mark.symbol === 'grey' && !ends.includes(mark))) return null;
  // Only a large sign, or an arrow in the outer wall, may stray over a line.
  const beside = (x: number, y: number, cell: number): boolean =>
    Math.abs(x - (cell % width) - 0.5) + Math.abs(y - Math.floor(cell / width) - 0.5) <= 1;
  const excused = ([x, y]: number[]): boolean =>
    x % width === 0 || y % height === 0 || ends.some((mark) => mark.cells.some((cell) => beside(x, y, cell)));
  if (!doubts.every(excused) || doubts.length > cells / 12) return null;
  return { ...drawing, marks: ends, placement, sure: doubts.length === 0 && ink.crisp };
}

export function fitThinWalls(ink: Ink, map: Placement, axes: Axis[], options: ReadOptions): Fit | null {
  return latticesOf(axes).reduce<Fit | null>((fit, lattice) => fit ?? fitLattice(ink, map, lattice, options), null);
}
