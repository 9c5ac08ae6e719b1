import { isBlockMap } from '../../draw/blocks.ts';
import { drawCell } from '../../draw/cell.ts';
import { drawGround } from '../../draw/ground.ts';
import type { Look } from '../../draw/looks.ts';
import { WEAVE_INSET } from '../../draw/weave.ts';
import type { Area } from '../../grid/layout.ts';
import { EAST, SOUTH } from '../../grid/square.ts';
import type { Maze } from '../../maze/maze.ts';
import { fill } from './brush.ts';
import { paintMiniature, SMALLEST_DRAWN } from './miniature.ts';
import { PlainScenery } from './plain-scenery.ts';
import type { Tint, Window } from './view.ts';

type Context = CanvasRenderingContext2D;

/** The scenery of any maze: it adds weaves, block maps, tinted cells, and cells too small to draw. */
export class Scenery extends PlainScenery {
  private readonly solid: boolean;

  constructor(maze: Maze, look: Look) {
    super(maze, look);
    this.solid = isBlockMap(maze);
    if (this.solid) this.room = 0.5;
    if (maze.woven) this.room -= WEAVE_INSET * 0.6;
  }

  override paintFloor(context: Context, window: Window, tint?: Tint): void {
    const { maze, look, solid } = this;
    const { width, height } = maze.grid.layout;
    const { area } = window;
    if (window.scale < SMALLEST_DRAWN) {
      paintMiniature(context, maze, window, look, solid, tint);
      return;
    }
    if (solid) fill(context, look.wall, () => context.rect(-0.2, -0.2, width + 0.4, height + 0.4));
    if (maze.woven) {
      this.paintGround(context, area, look.gap);
      fill(context, look.floor, () => this.forEachCell(area, (cell) => this.#drawFloor(context, cell)));
    } else super.paintFloor(context, window);
    if (!tint) return;
    this.forEachCell(area, (cell) => {
      const colour = tint(cell);
      if (colour >= 0)
        fill(context, `#${(colour | 0x1000000).toString(16).slice(1)}`, () => this.#drawFloor(context, cell));
    });
  }

  override paintWalls(context: Context, window: Window, colour?: string): void {
    if (window.scale >= SMALLEST_DRAWN && !this.solid) super.paintWalls(context, window, colour);
  }

  protected override paintGround(context: Context, area: Area, colour: string): void {
    fill(context, colour, () => drawGround(this.maze.grid, context, area));
  }

  /** A weave's cell is its corridor, with the stubs that lead east and south. */
  #drawFloor(context: Context, cell: number): void {
    const { grid, open, woven } = this.maze;
    if (!woven) {
      drawCell(grid.layout, cell, context);
      return;
    }
    const [x, y] = [grid.layout.column(cell) + WEAVE_INSET, grid.layout.row(cell) + WEAVE_INSET];
    const narrow = 1 - 2 * WEAVE_INSET;
    context.rect(x, y, open[cell] & (1 << EAST) ? 1 : narrow, narrow);
    context.rect(x, y, narrow, open[cell] & (1 << SOUTH) ? 1 : narrow);
  }
}
