import { signal } from '@preact/signals';
import type { Point } from '../../maze/places.ts';
import type { Camera } from './camera.ts';

/** CSS pixels a cell: a maze is shown whole down to `least`, and otherwise followed at `close`. */
const FINGER = { least: 24, close: 32 };
const MOUSE = { least: 15, close: 28 };
/** How far from the middle the player may be, as a share of the screen. Under a finger the maze should keep still. */
const SLACK = 0.12;
const DRAG_SLACK = 0.38;

/** Decides where the game's camera looks. */
export class Director {
  /** Whether the view is pulled back to the whole maze. */
  readonly overview = signal(false);
  /** Whether the maze is too large to be played whole, or has been zoomed until it is. */
  readonly follows = signal(false);
  private readonly sizes = matchMedia('(pointer: coarse)').matches ? FINGER : MOUSE;
  dragging = false;
  /** The scale that the player zoomed to. */
  #chosen = 0;
  /** After a pan the view stays put until the next move. */
  roaming = false;

  constructor(
    private readonly camera: Camera,
    private readonly mayOverview: boolean,
  ) {}

  /** Whether the whole maze would be too small to play. */
  get tooLarge(): boolean {
    return this.camera.fitScale < this.sizes.least;
  }

  aim(player: Point): void {
    const { camera, sizes } = this;
    const fits = !this.tooLarge;
    this.follows.value = !fits || this.#chosen > camera.fitScale;
    camera.leastScale = this.mayOverview ? 0 : sizes.least;
    // With no overview to fall back on, the player needs to see as much as a finger allows.
    const usual = fits ? camera.fitScale : this.mayOverview ? sizes.close : FINGER.least;
    if (this.overview.value) camera.aimAt({ ...player, scale: 0 });
    else if (this.roaming) camera.aimAt(camera.aim);
    else camera.keepInView(player, this.dragging ? DRAG_SLACK : SLACK, this.#chosen || usual);
  }

  panned(): void {
    this.overview.value = false;
    this.roaming = true;
    this.#chosen = this.camera.scale > this.camera.fitScale ? this.camera.scale : 0;
  }

  /** Play goes on: back to the player, at a size that can be played. */
  resume(): void {
    this.overview.value = this.roaming = false;
    if (this.#chosen < this.sizes.least * 0.6) this.#chosen = 0;
  }

  showWhole(): void {
    this.resume();
    this.overview.value = this.mayOverview;
  }

  toggleOverview(): void {
    const fits = !this.tooLarge;
    if (fits) this.#chosen = 0;
    if (fits || this.overview.value) this.resume();
    else this.showWhole();
  }
}
