import { drawCell } from '../../draw/cell.ts';
import type { Look } from '../../draw/looks.ts';
import { drawWalls } from '../../draw/walls.ts';
import type { Area } from '../../grid/layout.ts';
import type { Maze } from '../../maze/maze.ts';
import { fill, stroke } from './brush.ts';
import type { Window } from './view.ts';

type Context = CanvasRenderingContext2D;

/** Below this many CSS pixels a cell, shadows and round ends cannot be seen, and they are slow to paint. */
export const SMALLEST_DETAILED = 12;
const SHADOW_DROP = 0.07;

/** Paints what never moves, the floor and the walls, a window at a time. */
export class PlainScenery {
  /** The radius of what fits between the walls. */
  room: number;

  constructor(
    readonly maze: Maze,
    readonly look: Look,
  ) {
    this.room = maze.grid.layout.cellRadius - look.wallWidth / 2;
  }

  paintFloor(context: Context, { area }: Window): void {
    this.paintGround(context, area, this.look.floor);
  }

  /** The walls' shadow. It goes under the trail. */
  paintShadow(context: Context, window: Window): void {
    if (!this.look.soft || window.scale < SMALLEST_DETAILED || this.maze.woven) return;
    context.translate(0, SHADOW_DROP);
    this.paintWalls(context, window, this.look.shade);
    context.translate(0, -SHADOW_DROP);
  }

  paintWalls(context: Context, { area, scale }: Window, colour = this.look.wall): void {
    const { maze, look } = this;
    const sharp = scale < SMALLEST_DETAILED || (!look.soft && maze.grid.layout.kind === 'square');
    stroke(context, colour, Math.max(look.wallWidth, 0.8 / scale), () => drawWalls(maze, context, area), sharp);
  }

  forEachCell(area: Area, visit: (cell: number) => void): void {
    const { grid } = this.maze;
    grid.layout.forEachIn(area, (cell) => grid.has(cell) && visit(cell));
  }

  protected paintGround(context: Context, area: Area, colour: string): void {
    const { layout } = this.maze.grid;
    fill(context, colour, () => {
      if (layout.kind === 'square') context.rect(0, 0, layout.width, layout.height);
      else this.forEachCell(area, (cell) => drawCell(layout, cell, context));
    });
  }
}
