import { drawCell } from '../../draw/cell.ts';
import { followEdge, type Sink } from '../../draw/sink.ts';
import type { Game } from '../../game/game.ts';
import { cellsInSight } from '../../game/sight.ts';
import { lowestSide } from '../../grid/grid.ts';
import { newEdge } from '../../grid/layout.ts';
import type { Maze } from '../../maze/maze.ts';
import { centreOf, type Point } from '../../maze/places.ts';
import { fill, stroke } from './brush.ts';
import { grown } from './geometry.ts';
import { SMALLEST_DRAWN } from './miniature.ts';
import type { PlainScenery } from './plain-scenery.ts';
import type { Window } from './view.ts';

const NIGHT = '#0b0d18';
const DUSK = `${NIGHT}55`;

const edge = newEdge();

function drawWallsOf({ grid: { layout }, open }: Maze, cell: number, sink: Sink): void {
  for (let rest = layout.faces(cell) & ~open[cell]; rest !== 0; rest &= rest - 1) {
    layout.edge(cell, lowestSide(rest), edge);
    sink.moveTo(edge.fromX, edge.fromY);
    followEdge(layout, edge, sink);
  }
}

/** Hides the cells never seen, and dims those out of sight now. */
export class Darkness {
  readonly #seen = new Set<number>();
  #lit = new Set<number>();
  #lamp: Point = { x: 0, y: 0 };

  constructor(
    private readonly game: Game,
    readonly sight: number,
  ) {
    game.visited.forEach((visited, spot) => {
      if (visited) this.lookFrom(spot);
    });
    this.lookFrom(game.position.spot);
  }

  lookFrom(spot: number): void {
    this.#lit = cellsInSight(this.game.maze, spot, this.sight);
    this.#lamp = centreOf(this.game.maze, spot);
    for (const cell of this.#lit) this.#seen.add(cell);
  }

  paint(context: CanvasRenderingContext2D, { area, scale }: Window, scenery: PlainScenery): void {
    const { layout } = this.game.maze.grid;
    if (scale < SMALLEST_DRAWN) {
      fill(context, NIGHT, () => context.rect(-1, -1, layout.planeWidth + 2, layout.planeHeight + 2));
      fill(context, scenery.look.floor, () => {
        for (const cell of this.#seen) drawCell(layout, cell, context);
      });
      return;
    }
    const near = grown(area, 0.4);
    const cover = (colour: string | CanvasGradient, wanted: (cell: number) => boolean): void =>
      fill(context, colour, () => scenery.forEachCell(near, (cell) => wanted(cell) && drawCell(layout, cell, context)));
    const { x, y } = this.#lamp;
    const glow = context.createRadialGradient(x, y, 0, x, y, this.sight + 0.8);
    glow.addColorStop(0, '#ffc65c8c');
    glow.addColorStop(1, '#ffb04d1a');
    const isLit = (cell: number): boolean => this.#lit.has(cell);
    const isRemembered = (cell: number): boolean => this.#seen.has(cell) && !isLit(cell);
    cover(glow, isLit);
    cover(DUSK, isRemembered);
    cover(NIGHT, (cell) => !this.#seen.has(cell));
    const { look, maze } = scenery;
    stroke(context, NIGHT, maze.woven ? 0.03 : look.wallWidth + 0.03);
    if (maze.woven) return;
    // The night has covered the walls at its edge, so each known cell gets its own back.
    const paintWalls = (colour: string, wanted: (cell: number) => boolean): void =>
      stroke(
        context,
        colour,
        look.wallWidth,
        () => scenery.forEachCell(near, (cell) => wanted(cell) && drawWallsOf(maze, cell, context)),
        !look.soft,
      );
    paintWalls(look.soft ? look.gap : look.wall, isRemembered);
    paintWalls(look.wall, isLit);
  }
}
