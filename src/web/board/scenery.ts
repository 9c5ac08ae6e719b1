import { isBlockMap } from '../../draw/blocks.ts';
import { drawCell } from '../../draw/cell.ts';
import type { Look } from '../../draw/looks.ts';
import { drawWalls } from '../../draw/walls.ts';
import { WEAVE_INSET } from '../../draw/weave.ts';
import type { Area } from '../../grid/layout.ts';
import { EAST, SOUTH } from '../../grid/square.ts';
import type { Maze } from '../../maze/maze.ts';
import { fill, stroke } from './brush.ts';
import { paintMiniature, SMALLEST_DRAWN } from './miniature.ts';
import type { Tint, Window } from './view.ts';

type Context = CanvasRenderingContext2D;

/** Paints what never moves, the floor and the walls, a window at a time. */
export class Scenery {
  private readonly solid: boolean;
  private readonly wallWidth: number;
  /** The radius of what fits between the walls. */
  readonly room: number;

  constructor(
    readonly maze: Maze,
    readonly look: Look,
  ) {
    this.solid = isBlockMap(maze);
    this.wallWidth = this.solid ? 0 : look.wallWidth;
    this.room = maze.grid.layout.cellRadius - this.wallWidth / 2 - (maze.woven ? WEAVE_INSET * 0.7 : 0);
  }

  paintFloor(context: Context, window: Window, tint?: Tint): void {
    const { maze, look, solid } = this;
    const { grid, open } = maze;
    const { layout } = grid;
    const { area } = window;
    context.lineCap = context.lineJoin = 'round';
    if (window.scale < SMALLEST_DRAWN) {
      paintMiniature(context, maze, window, look, solid, tint);
      return;
    }
    if (solid) fill(context, look.wall, () => context.rect(-0.2, -0.2, layout.width + 0.4, layout.height + 0.4));
    fill(context, maze.woven ? look.shade : look.floor, () => this.drawGround(context, area));
    const drawFloor = (cell: number): void => {
      const [x, y] = [layout.column(cell) + WEAVE_INSET, layout.row(cell) + WEAVE_INSET];
      const span = (side: number): number => 1 - (open[cell] & (1 << side) ? 0 : 2 * WEAVE_INSET);
      if (!maze.woven) drawCell(layout, cell, context);
      else {
        context.rect(x, y, span(EAST), 1 - 2 * WEAVE_INSET);
        context.rect(x, y, 1 - 2 * WEAVE_INSET, span(SOUTH));
      }
    };
    if (maze.woven) fill(context, look.floor, () => this.forEachCell(area, drawFloor));
    if (!tint) return;
    this.forEachCell(area, (cell) => {
      const colour = tint(cell);
      if (colour >= 0) fill(context, `#${(colour | 0x1000000).toString(16).slice(1)}`, () => drawFloor(cell));
    });
  }

  paintWalls(context: Context, { area, scale }: Window): void {
    if (scale < SMALLEST_DRAWN || this.solid) return;
    const { maze, look } = this;
    const width = Math.max(this.wallWidth, 0.8 / scale);
    context.save();
    // Round ends are slow to paint, and cannot be seen on thin walls.
    if (scale < 12 || (!look.soft && maze.grid.layout.kind === 'square')) {
      context.lineCap = 'square';
      context.lineJoin = 'miter';
    }
    stroke(context, look.wall, width, () => drawWalls(maze, context, area));
    context.restore();
  }

  /** The walls' shadow. It goes under the trail. */
  paintShadow(context: Context, { area, scale }: Window): void {
    if (!this.look.soft || scale < 12 || this.solid || this.maze.woven) return;
    context.translate(0, 0.07);
    stroke(context, this.look.shade, this.wallWidth, () => drawWalls(this.maze, context, area));
    context.translate(0, -0.07);
  }

  /** The outline of all the floor in an area. */
  drawGround(context: Context, area: Area): void {
    const { layout, shaped } = this.maze.grid;
    if (!shaped && layout.kind === 'square') context.rect(0, 0, layout.width, layout.height);
    else if (!shaped && layout.kind === 'polar') context.arc(layout.width, layout.width, layout.width, 0, 2 * Math.PI);
    else this.forEachCell(area, (cell) => drawCell(layout, cell, context));
  }

  forEachCell(area: Area, visit: (cell: number) => void): void {
    const { grid } = this.maze;
    grid.layout.forEachIn(area, (cell) => grid.has(cell) && visit(cell));
  }
}
