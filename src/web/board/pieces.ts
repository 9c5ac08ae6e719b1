// The player and the ends. Each is painted round the origin, within a radius of 1.
import type { Look } from '../../draw/looks.ts';
import { drawDot, drawStar } from '../../draw/marks.ts';
import { centreOf, type Point } from '../../maze/places.ts';
import { fill, stroke } from './brush.ts';
import { ahead, around, overlaps } from './geometry.ts';
import type { PlainScenery } from './plain-scenery.ts';
import type { Window } from './view.ts';

type Context = CanvasRenderingContext2D;

const PUPIL = '#23263a';
/** In CSS pixels: a piece stays this large however far the view pulls back. */
export const LEAST_RADIUS = 6;

export function paintAt(
  context: Context,
  { area, scale }: Window,
  at: Point,
  room: number,
  paint: () => void,
  size = 1,
): void {
  const radius = Math.max(room, LEAST_RADIUS / scale) * size;
  if (!overlaps(area, around(at, 1.3 * radius))) return;
  context.save();
  context.transform(radius, 0, 0, radius, at.x, at.y);
  paint();
  context.restore();
}

function paintBlock(context: Context, colour: string, half: number): void {
  fill(context, colour, () => context.rect(-half, -half, 2 * half, 2 * half));
}

export function paintEnds(context: Context, window: Window, { maze, look, room }: PlainScenery): void {
  const half = maze.grid.layout.kind === 'square' ? 1 : 0.75;
  if (maze.start >= 0) {
    paintAt(context, window, centreOf(maze, maze.start), room, () => {
      if (!look.soft) return paintBlock(context, look.hops ? look.trail : look.goal, half);
      fill(context, look.floor, () => drawDot(context, 0, 0, 0.5));
      stroke(context, look.player, 0.2);
    });
  }
  for (const goal of maze.goals) {
    paintAt(context, window, centreOf(maze, goal), room, () => {
      if (!look.soft) return paintBlock(context, look.goal, half);
      fill(context, look.goal, () => drawStar(context, 0, 0.05, 0.82));
      stroke(context, look.goal, 0.2);
    });
  }
}

export function paintEyes(context: Context, heading: number): void {
  const gaze = ahead({ x: 0, y: 0 }, heading, 0.1);
  for (const side of [-0.32, 0.32]) {
    fill(context, '#fff', () => drawDot(context, side + gaze.x, gaze.y - 0.1, 0.26));
    fill(context, PUPIL, () => drawDot(context, side + 2 * gaze.x, 2 * gaze.y - 0.1, 0.14));
  }
}

export function paintPlayer(context: Context, look: Look, heading: number, colour = look.player): void {
  if (!look.soft) {
    paintBlock(context, colour, 0.76);
    return;
  }
  // Rounded by hand: `roundRect` is newer than some phones.
  fill(context, colour, () => {
    for (let corner = 0; corner < 4; corner++) {
      const { x, y } = ahead({ x: 0, y: 0 }, 135 + 90 * corner, 0.54);
      context.arc(x, y, 0.46, (corner * Math.PI) / 2, ((corner + 1) * Math.PI) / 2);
    }
  });
  paintEyes(context, heading);
}
