import { drawCell } from '../../draw/cell.ts';
import type { Game } from '../../game/game.ts';
import { cellsInSight } from '../../game/sight.ts';
import { fill, stroke } from './brush.ts';
import { centreOf, grown, type Point } from './geometry.ts';
import { SMALLEST_DRAWN } from './miniature.ts';
import type { PlainScenery } from './plain-scenery.ts';
import type { Window } from './view.ts';

const NIGHT = '#0b0d18';
const DUSK = `${NIGHT}99`;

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
    const cover = (colour: string | CanvasGradient, wanted: (cell: number) => boolean): void =>
      fill(context, colour, () =>
        scenery.forEachCell(grown(area, 0.2), (cell) => wanted(cell) && drawCell(layout, cell, context)),
      );
    const { x, y } = this.#lamp;
    const glow = context.createRadialGradient(x, y, 0, x, y, this.sight + 0.8);
    glow.addColorStop(0, '#ffc04d38');
    glow.addColorStop(1, `${NIGHT}55`);
    cover(glow, (cell) => this.#lit.has(cell));
    cover(DUSK, (cell) => this.#seen.has(cell) && !this.#lit.has(cell));
    cover(NIGHT, (cell) => !this.#seen.has(cell));
    stroke(context, NIGHT, 0.03);
  }
}
