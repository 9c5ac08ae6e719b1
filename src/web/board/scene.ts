import { drawDot } from '../../draw/marks.ts';
import { passesUnder } from '../../draw/route.ts';
import type { Game } from '../../game/game.ts';
import { ghostOf, type Recording } from '../../game/ghost.ts';
import type { Area } from '../../grid/layout.ts';
import { cellOf } from '../../maze/spots.ts';
import { fill, stroke } from './brush.ts';
import { Darkness } from './darkness.ts';
import { ahead, around, centreOf, headingTo } from './geometry.ts';
import { SMALLEST_DRAWN } from './miniature.ts';
import { LEAST_RADIUS, paintAt, paintChaser, paintEnds, paintItem, paintPlayer } from './pieces.ts';
import type { Scenery } from './scenery.ts';
import { Trail } from './trail.ts';
import type { Window } from './view.ts';
import { isLeap, Walker } from './walker.ts';

type Context = CanvasRenderingContext2D;

const BUMP_MS = 170;
/** A step changes nothing farther than this from its ends. */
const STEP_REACH = 1.3;
const GHOST_COLOUR = '#7d87b5';

/** One game as it is seen: it trails the rules by a few frames, and says which areas need painting again. */
export class Scene {
  readonly player: Walker;
  private readonly chasers: Walker[];
  private readonly ghost?: Walker;
  private readonly ghostAt?: (ms: number) => number;
  private readonly darkness?: Darkness;
  private readonly trail: Trail;
  private readonly trodden: Uint8Array;
  private hint?: Trail;
  private bumpLeft = 0;

  constructor(
    private readonly game: Game,
    private readonly spoil: (area?: Area) => void,
    private readonly trailLength = Infinity,
    private readonly recording?: Recording,
  ) {
    const { course, maze, position } = game;
    this.player = new Walker(course, position.spot, (spot) => this.reached(spot));
    this.chasers = position.chasers.map((spot) => new Walker(course, spot));
    this.trail = new Trail(course, game.trail.slice());
    this.trodden = game.visited.slice();
    if (maze.rules?.sight) this.darkness = new Darkness(game, maze.rules.sight);
    if (recording) [this.ghost, this.ghostAt] = [new Walker(course, maze.start), ghostOf(maze, recording)];
  }

  moved(entered: readonly number[]): void {
    for (const spot of entered) this.player.headFor(spot);
    for (const [index, spot] of this.game.position.chasers.entries()) this.chasers[index].headFor(spot);
  }

  bump(heading: number): void {
    this.player.heading = heading;
    this.bumpLeft = BUMP_MS;
  }

  showHint(spots: number[]): void {
    this.hint = spots.length > 1 ? new Trail(this.game.course, spots) : undefined;
    this.spoil();
  }

  /** Returns whether anything is still on the move. `clock` is the game's, or 0 while that stands still. */
  advance(ms: number, clock: number, scale: number, hops: boolean): boolean {
    if (clock > 0 && this.ghostAt) this.ghost?.headFor(this.ghostAt(clock));
    const reach = Math.max(STEP_REACH, (2 * LEAST_RADIUS) / scale);
    const moving = [this.player, ...this.chasers, ...(this.ghost ? [this.ghost] : [])].filter(({ way }) => way.length);
    for (const walker of moving) {
      this.spoil(around(walker.at, reach));
      walker.advance(hops ? Infinity : ms);
      this.spoil(around(walker.at, reach));
    }
    const bumping = this.bumpLeft > 0;
    if (bumping) this.spoil(around(this.player.at, reach));
    this.bumpLeft = hops ? 0 : Math.max(0, this.bumpLeft - ms);
    const times = this.recording?.times ?? [];
    return bumping || moving.length > 0 || (clock > 0 && clock < times[times.length - 1]);
  }

  private reached(spot: number): void {
    const { spots } = this.trail;
    const { maze, course } = this.game;
    const reach = STEP_REACH + (this.darkness?.sight ?? 0) * (maze.grid.layout.kind === 'polar' ? 2 : 1);
    for (const changed of [spot, spots[spots.length - 1], spots[spots.length - 1 - this.trailLength]]) {
      if (changed !== undefined) this.spoil(around(centreOf(maze, changed), reach));
    }
    // A key opens doors far away, and stepping back off it shuts them.
    if ([spot, spots[spots.length - 1]].some((at) => course.items.get(at)?.kind === 'key')) this.spoil();
    this.trail.stepTo(spot);
    this.trodden[spot] = 1;
    this.darkness?.lookFrom(spot);
    // A hint starts where the game is, which the player on screen may not have reached yet.
    if (this.hint?.spots[0] === spot || (this.hint && this.player.way.includes(this.hint.spots[0]))) return;
    if (this.hint?.spots[1] === spot) this.hint = new Trail(course, this.hint.spots.slice(1));
    else if (this.hint) this.showHint([]);
  }

  paint(context: Context, window: Window, scenery: Scenery): void {
    const { maze, position, course } = this.game;
    const { look, room } = scenery;
    scenery.paintFloor(context, window);
    scenery.paintShadow(context, window);
    this.paintTrail(context, window, scenery);
    scenery.paintWalls(context, window);
    for (const item of course.items.values()) {
      const held = Boolean(position.keys & (1 << item.group));
      paintAt(context, window, centreOf(maze, item.cell), room * 0.92, () => paintItem(context, item, held));
    }
    this.darkness?.paint(context, window, scenery);
    const { hint, ghost, player } = this;
    if (hint) stroke(context, look.goal, Math.max(room * 0.4, 2 / window.scale), () => hint.draw(context, window.area));
    paintEnds(context, window, scenery);
    const paintWalker = (walker: Walker, at: Walker['at'], paint: () => void): void =>
      paintAt(context, window, at, Math.max(room, LEAST_RADIUS / window.scale) * walker.size, paint);
    if (ghost) {
      paintWalker(ghost, ghost.at, () => {
        context.globalAlpha = 0.5;
        paintPlayer(context, look, ghost.heading, GHOST_COLOUR);
      });
    }
    const lean = Math.sin((Math.PI * this.bumpLeft) / BUMP_MS) * room * 0.35;
    paintWalker(player, ahead(player.at, player.heading, lean), () => {
      if (this.isUnderBridge()) context.globalAlpha = 0.45;
      paintPlayer(context, look, player.heading);
    });
    for (const [index, chaser] of this.chasers.entries()) {
      paintWalker(chaser, chaser.at, () =>
        paintChaser(context, course.chasers[index], headingTo(chaser.at, player.at)),
      );
    }
  }

  private isUnderBridge(): boolean {
    const { maze } = this.game;
    const { spot } = this.player;
    const cell = cellOf(maze, spot);
    return passesUnder(maze, cell, cell + (spot === cell ? maze.grid.layout.width : 1));
  }

  private paintTrail(context: Context, { area, scale }: Window, scenery: Scenery): void {
    const { maze, course } = this.game;
    const { look, room } = scenery;
    const { player, trail, trailLength } = this;
    if (trailLength === Infinity && scale >= SMALLEST_DRAWN) {
      fill(context, look.trail, () =>
        scenery.forEachCell(area, (cell) => {
          if (this.trodden[cell])
            drawDot(context, maze.grid.layout.centreX(cell), maze.grid.layout.centreY(cell), room / 5);
        }),
      );
    }
    const end = trail.spots.length - 1;
    const last = end > 0 && trail.spots[end - 1] === player.way[0] ? end - 1 : end;
    stroke(context, scale < 12 ? look.player : look.trail, Math.max(room * 0.7, 2 / scale), () => {
      trail.draw(context, area, Math.max(0, end - trailLength), last);
      if (isLeap(course, player.spot, player.way[0] ?? player.spot)) return;
      const { x, y } = centreOf(maze, trail.spots[last]);
      context.moveTo(x, y);
      context.lineTo(player.at.x, player.at.y);
    });
  }
}
