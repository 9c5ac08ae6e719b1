// From where a finger or a key points to which side of the cell is meant.
import { advance, type Course, type Position } from '../../game/rules.ts';
import { lowestSide } from '../../grid/grid.ts';
import { newEdge } from '../../grid/layout.ts';
import type { Maze } from '../../maze/maze.ts';
import { cellOf } from '../../maze/spots.ts';
import { centreOf, distance, headingTo, type Point, turnBetween } from './geometry.ts';

const edge = newEdge();

/** The heading from the middle of a cell to the middle of one of its sides. */
export function headingOf(maze: Maze, spot: number, side: number): number {
  maze.grid.layout.edge(cellOf(maze, spot), side, edge);
  return headingTo(centreOf(maze, spot), { x: (edge.fromX + edge.toX) / 2, y: (edge.fromY + edge.toY) / 2 });
}

/** In degrees. It takes in a sloppy diagonal, but never the next side of a square or a hexagon. */
const WIDEST_MISS = 56;

/** The one of some sides that lies nearest a heading, or -1. A tie goes against the side just come in by. */
export function sideFacing(maze: Maze, spot: number, sides: number, heading: number, cameBy = -1): number {
  let [nearest, least] = [-1, WIDEST_MISS];
  for (let rest = sides; rest !== 0; rest &= rest - 1) {
    const side = lowestSide(rest);
    const miss = turnBetween(heading, headingOf(maze, spot, side)) + (side === cameBy ? 1 : 0);
    if (miss < least) [nearest, least] = [side, miss];
  }
  return nearest;
}

/** A finger may stray this many pixels from the middle of a corridor without leaving it. */
const WOBBLE = 17;
const LOOK_AHEAD = 6;
/** In cells: of two ways that end equally near the finger, the shorter wins. */
const STEP_COST = 0.05;

/**
 * The moves that bring the player nearest a dragging finger. Looking a few moves ahead gets round a cut corner, and
 * asking for a clear gain keeps a wobble out of side passages. `scale` is CSS pixels a cell.
 */
export function sidesTowards(course: Course, from: Position, finger: Point, scale: number): number[] {
  const { maze } = course;
  const gap = (spot: number): number => distance(centreOf(maze, spot), finger);
  const leastGain = Math.min(0.6, Math.max(0.2, (2 * WOBBLE) / scale - 1));
  let best = { sides: [] as number[], cost: gap(from.spot) - leastGain };
  const seen = new Set([from.spot]);
  const ways: [Position, number[]][] = [[from, []]];
  for (const [position, before] of ways) {
    for (let side = 0; side < maze.grid.layout.letters.length; side++) {
      const next = advance(course, position, side);
      // Past a portal the player is elsewhere, so it is the portal's own cell that counts.
      const entered = next?.path[0] ?? -1;
      if (!next || seen.has(entered) || gap(entered) > gap(from.spot) + 0.8) continue;
      seen.add(entered);
      const sides = [...before, side];
      const cost = gap(entered) + STEP_COST * before.length;
      if (cost < best.cost) best = { sides, cost };
      if (sides.length < LOOK_AHEAD && next.spot === entered) ways.push([next, sides]);
    }
  }
  return best.sides;
}
