// The ends and the route of a true maze, in the pixels of the picture that it lies in.

import { wholePlane } from '../../draw/walls.ts';
import { CROSSING, type Maze, type Place, positionOf } from '../../maze/maze.ts';
import { neighbours } from '../../maze/places.ts';
import { solve } from '../../solve/solve.ts';
import { settleEnds } from '../ends.ts';
import type { Drawing, PictureReading, ReadOptions } from '../reading.ts';
import { crossesGlare } from './doubts.ts';
import type { Fit } from './fit.ts';
import { FULL, type Ink, onPlate, pixelUnder } from './ink.ts';
import { boxAt, gapBetween, least, type Pixel, type Placement, pixelAt, wholePixel, within } from './placement.ts';
import { along } from './polyline.ts';
import { DELIBERATE, SLIP } from './taps.ts';

/** A step across each side of a square. */
const OUTWARD = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export function cellPixel({ grid: { layout } }: Maze, placement: Placement, cell: number): Pixel {
  return pixelAt(placement, layout.centreX(cell), layout.centreY(cell));
}

/** A route through cells as a line through the picture. */
export function pathOf(maze: Maze, placement: Placement, route: readonly number[]): Pixel[] {
  return route.map((cell) => wholePixel(cellPixel(maze, placement, cell)));
}

/** A point that is not in the middle of a cell means any opening or mark beside it. */
function nearestCell({ maze, openings = [], marks = [] }: Drawing, placement: Placement, pixel: Pixel): number {
  const gapTo = (cell: number): number => gapBetween(cellPixel(maze, placement, cell), pixel);
  let [best, nearest] = [-1, Infinity];
  for (let cell = 0; cell < maze.grid.size; cell++) {
    if (!maze.grid.has(cell) || maze.open[cell] & CROSSING) continue;
    const gap = gapTo(cell);
    if (gap < nearest) [best, nearest] = [cell, gap];
  }
  const { layout } = maze.grid;
  const [x, y] = [layout.centreX(best), layout.centreY(best)];
  const halfSide = gapBetween(pixelAt(placement, x, y), pixelAt(placement, x + 0.5, y));
  const offset = cellPixel(maze, placement, best).map((part, axis) => Math.abs(part - pixel[axis]));
  const aside = Math.max(...offset) / halfSide;
  const slip = Math.min(3, SLIP * Math.max(layout.planeWidth, layout.planeHeight));
  const reach = 2 * halfSide * (aside > 1 ? slip + 1.2 : aside > DELIBERATE ? slip : 0);
  const landmarks = [...openings, ...marks.map(({ cells }) => cells)].flat().filter((cell) => gapTo(cell) < reach);
  return least(landmarks, gapTo) ?? best;
}

/** Two openings and two signs elsewhere are two pairs of ends, unless the signs are the usual green and red. */
function withTrustedMarks(drawing: Drawing): Drawing {
  const { maze, unit, marks = [], openings = [] } = drawing;
  // A gap in a wall of blocks is a block itself, and its mark may stand on the next.
  const doors = openings.flat().flatMap((cell) => (unit === 'blocks' ? [cell, ...neighbours(maze, cell)] : cell));
  const inner = marks.filter(({ cells }) => !cells.some((cell) => doors.includes(cell)));
  const usual = ['green', 'red'].every((colour) => marks.some(({ symbol }) => symbol === colour));
  if (openings.length !== 2 || usual) return drawing;
  const count = inner.flatMap(({ cells }) => cells).length;
  return {
    ...drawing,
    marks: [],
    unclearEnds: count === 1 || count === 2 ? 'it has both openings and marks' : undefined,
  };
}

export function readOnGrid(drawing: Drawing & { placement: Placement }, options: ReadOptions): PictureReading {
  const { maze, placement } = drawing;
  const place = (pixel?: Pixel): Place | undefined =>
    pixel && positionOf(maze, nearestCell(drawing, placement, [pixel[0] + 0.5, pixel[1] + 0.5]));
  const given = { from: place(options.fromPixel) ?? options.from, to: place(options.toPixel) ?? options.to };
  const grid = { format: 'picture' as const, ...settleEnds(withTrustedMarks(drawing), given) };
  const route = grid.unclearEnds ? null : solve(maze);
  const pixelOf = (cell = -1): Pixel | undefined => (cell < 0 ? undefined : pathOf(maze, placement, [cell])[0]);
  const { planeWidth, planeHeight, cellRadius } = maze.grid.layout;
  const beside = (offset: number): Pixel => pixelAt(placement, planeWidth / 2 + offset, planeHeight / 2);
  return {
    grid,
    route,
    path: route && pathOf(maze, placement, route),
    from: pixelOf(maze.start),
    to: pixelOf(route?.[route.length - 1] ?? maze.goals[0]),
    area: boxAt(placement, wholePlane(maze.grid.layout)),
    corridor: gapBetween(beside(-cellRadius), beside(cellRadius)),
    walls: grid.symbols?.wall[0],
    floor: { maze, placement },
    unclearEnds: grid.unclearEnds,
  };
}

/** The reading of a fitted grid, unless the picture gainsays its route, or cannot vouch for its having none. */
export function readFit(fit: Fit, ink: Ink, options: ReadOptions): PictureReading | null {
  const placement = within(ink.placement, fit.placement);
  const reading = readOnGrid({ ...fit, placement }, options);
  const { path, route, grid, corridor, unclearEnds } = reading;
  const isOnWall = (point: Pixel): boolean => {
    const pixel = pixelUnder(ink, onPlate(ink, point));
    return ink.strength[pixel] > FULL / 2 && ink.tint[pixel] === 0;
  };
  // A tap on what was taken for wall suggests that the other shade is the wall.
  const tapsWall = [options.fromPixel, options.toPixel].some((tap) => tap && isOnWall(tap));
  if (!path || !route) return unclearEnds || (fit.sure && !tapsWall) ? reading : null;
  const onInk = path.map((pixel) => onPlate(ink, pixel));
  if (crossesGlare(ink, onInk, corridor / ink.scale)) return null;
  // Each block was looked at in its middle, which is where the route goes.
  if (fit.unit === 'blocks') return reading;
  const isEnd = (point: Pixel): boolean =>
    [path[0], path[path.length - 1]].some((end) => gapBetween(end, point) < corridor / 2);
  if (along(path, ink.scale).some((point) => isOnWall(point) && !isEnd(point))) return null;
  // A route between openings runs out to them.
  const doorOf = (cell: number, source?: string): Pixel[] => {
    const { layout, sides } = fit.maze.grid;
    const outward = OUTWARD.filter((_, side) => source === 'opening' && !(sides[cell] & (1 << side)));
    const across = (x: number, y: number, reach: number): Pixel =>
      wholePixel(pixelAt(placement, layout.centreX(cell) + reach * x, layout.centreY(cell) + reach * y));
    const clear = outward.filter(([x, y]) => !along([across(x, y, 0.35), across(x, y, 0.7)], 1).some(isOnWall));
    return clear.slice(0, 1).map(([x, y]) => across(x, y, 0.45));
  };
  return {
    ...reading,
    path: [...doorOf(route[0], grid?.startFrom), ...path, ...doorOf(route[route.length - 1], grid?.goalFrom)],
  };
}
