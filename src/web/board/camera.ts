import type { Area, Layout } from '../../grid/layout.ts';
import type { Point } from '../../maze/places.ts';
import { clamp } from './geometry.ts';

/** The plane point at the middle of the screen, and CSS pixels a cell. */
export interface View extends Point {
  scale: number;
}

/** Pixels kept clear round the maze. */
const MARGIN = 10;
const LARGEST_SCALE = 120;
/** The camera closes about two thirds of the gap to its aim in this many milliseconds. */
const EASE_MS = 110;

/** What part of the plane a screen shows. Screen points are in CSS pixels from its top left. */
export class Camera implements View {
  x = 0;
  y = 0;
  scale = 1;
  width = 0;
  height = 0;
  /** Zooming out stops here, or where the whole maze shows. */
  leastScale = 0;
  /** Where the camera is heading. */
  aim: View = { x: 0, y: 0, scale: 1 };

  constructor(
    readonly layout: Layout,
    /** A small maze is not blown up past this. */
    public largestFit = 72,
  ) {}

  /** The scale at which the whole maze shows. */
  get fitScale(): number {
    const { planeWidth, planeHeight } = this.layout;
    // Thick walls reach a quarter of a cell past the plane.
    const fit = Math.min((this.width - MARGIN) / (planeWidth + 0.5), (this.height - MARGIN) / (planeHeight + 0.5));
    return clamp(fit, 1e-6, this.largestFit);
  }

  get area(): Area {
    const [from, to] = [this.toPlane({ x: 0, y: 0 }), this.toPlane({ x: this.width, y: this.height })];
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  toPlane({ x, y }: Point): Point {
    return { x: this.x + (x - this.width / 2) / this.scale, y: this.y + (y - this.height / 2) / this.scale };
  }

  toScreen({ x, y }: Point): Point {
    return { x: (x - this.x) * this.scale + this.width / 2, y: (y - this.y) * this.scale + this.height / 2 };
  }

  /** Heads for a view, or the nearest one that keeps the maze on screen. */
  aimAt(view: View): void {
    const scale = this.#allowedScale(view.scale);
    const within = (at: number, screen: number, plane: number): number => {
      const reach = (screen - MARGIN) / 2 / scale - 0.25;
      return 2 * reach >= plane ? plane / 2 : clamp(at, reach, plane - reach);
    };
    const { planeWidth, planeHeight } = this.layout;
    this.aim = { x: within(view.x, this.width, planeWidth), y: within(view.y, this.height, planeHeight), scale };
  }

  /** Aims just enough to bring a point within `slack` of the middle, as a share of the screen. */
  keepInView(point: Point, slack: number, scale = this.aim.scale): void {
    const [across, down] = [(this.width * slack) / scale, (this.height * slack) / scale];
    const x = clamp(this.aim.x, point.x - across, point.x + across);
    this.aimAt({ x, y: clamp(this.aim.y, point.y - down, point.y + down), scale });
  }

  /** Zooms by a factor and pans, so that what lay under the screen point `from` lies under `to`. */
  pull(from: Point, to: Point, factor = 1): void {
    const held = this.toPlane(from);
    const scale = this.#allowedScale(this.scale * factor);
    this.aimAt({ x: held.x - (to.x - this.width / 2) / scale, y: held.y - (to.y - this.height / 2) / scale, scale });
    this.arrive();
  }

  arrive(): void {
    Object.assign(this, this.aim);
  }

  /** Moves towards the aim. False once there. */
  advance(ms: number): boolean {
    const { x, y, scale } = this.aim;
    const pixelsOff = Math.hypot(x - this.x, y - this.y) * scale + Math.abs(scale / this.scale - 1) * this.width;
    if (pixelsOff < 0.5) {
      this.arrive();
      return false;
    }
    const share = 1 - Math.exp(-ms / EASE_MS);
    this.x += (x - this.x) * share;
    this.y += (y - this.y) * share;
    // Easing the span rather than the scale keeps a zoom's fixed point still.
    if (scale !== this.scale) this.scale = 1 / (1 / this.scale + (1 / scale - 1 / this.scale) * share);
    return true;
  }

  #allowedScale(scale: number): number {
    return clamp(scale, Math.max(this.fitScale, this.leastScale), LARGEST_SCALE);
  }
}
