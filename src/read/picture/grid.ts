// A picture as a true maze, where it has a grid of squares.
import { distancesFrom } from '../../maze/flood.ts';
import { judge } from '../judge.ts';
import type { ReadOptions } from '../reading.ts';
import type { Fit } from './fit.ts';
import { type Ink, SHADES } from './ink.ts';
import { type Axis, axisOf } from './lattice.ts';
import { fitBlocks } from './pixel-blocks.ts';
import type { Placement } from './placement.ts';
import { LEAST_FOR_LIGHT, shadeEvidence, unclearShade } from './shade.ts';
import { fitThinWalls } from './thin-walls.ts';

/** A maze has a wall round it, or else marks on a floor that hangs together. A QR code has neither. */
function isMaze({ maze, openings, unit, marks = [] }: Fit): boolean {
  const { grid, open } = maze;
  const { width, height } = grid.layout;
  const emptyRoom = openings?.length === 0 && open.every((sides, cell) => sides === grid.sides[cell]) && !grid.shaped;
  if (emptyRoom) return false;
  if (openings && openings.length <= 4 && openings.flat().length <= (width + height) / 2 + 1) return true;
  if (unit === 'cells' || marks.length === 0 || grid.countCells() > 0.8 * grid.size) return false;
  const reached = distancesFrom(maze, [
    open.findIndex((sides, cell) => sides !== 0 && cell >= grid.size / 2 + width / 2),
  ]);
  const inner = (cell: number): boolean =>
    cell % width > 0 && cell % width < width - 1 && cell > width && cell < grid.size - width;
  const floor = [...open.keys()].filter((cell) => grid.has(cell) && inner(cell));
  return floor.filter((cell) => reached[cell] >= 0).length > 0.9 * floor.length;
}

const axesOf = (ink: Ink, map: Placement): Axis[] => [false, true].map((down) => axisOf(ink, map, down));
const roominessOf = (axes: Axis[]): number => Math.min(...axes.map(({ gap, stroke }) => gap / stroke || Infinity));

/** `walls` are the inks that may be wall, each with the place where it would lie. `blocks` is the same for the dark. */
export function fitGrid(walls: [Ink, Placement][], blocks: [Ink, Placement] | null, options: ReadOptions): Fit | null {
  const blockAxes = blocks && axesOf(...blocks);
  const asCells = (): Fit | null => {
    const proposals = walls.flatMap(([ink, map]) => {
      const axes = blockAxes && ink === blocks[0] && map === blocks[1] ? blockAxes : axesOf(ink, map);
      const fit = fitThinWalls(ink, map, axes, options);
      if (!fit || !isMaze(fit)) return [];
      // Thin dark corridors between wide light walls are another maze's walls, with something drawn beside them.
      if (ink.shade === 'light' && roominessOf(axes) < 0.7 && !options.wall && !options.floor) return [];
      const symbols = { wall: [ink.shade], floor: SHADES.filter((shade) => shade !== ink.shade) };
      return { value: { ...fit, symbols }, evidence: shadeEvidence(ink, fit.openings?.length ?? 0, roominessOf(axes)) };
    });
    // Alone, thick walls without an opening may be the floor round some other drawing's lines.
    const likely = proposals.filter(
      ({ value, evidence }) =>
        evidence > (value.symbols.wall[0] === 'light' ? LEAST_FOR_LIGHT : 0) || options.wall || options.floor,
    );
    return likely.length > 0 ? judge(likely, unclearShade) : null;
  };
  if (!blockAxes || options.readAs === 'cells') return asCells();
  const axes = blockAxes;
  const asBlocks = (): Fit | null => {
    const fit = fitBlocks(...blocks, axes, options);
    return fit && isMaze(fit) ? fit : null;
  };
  const [thinner, thicker] = [axes[0].stroke, axes[0].gap].map((share) => share * axes[0].pixels).sort((a, b) => a - b);
  const even = thicker <= 1.1 * thinner + (thinner > 3 ? 1 : 0.75);
  if (even || options.readAs === 'blocks') return asBlocks() ?? asCells();
  // A map of rooms or wide corridors has no lattice of cells.
  const mayBeBlocks = thicker < 2.5 || (blocks[0].crisp && (thinner > 7 || thicker < 3.5 * thinner));
  return asCells() ?? (mayBeBlocks ? asBlocks() : null);
}
