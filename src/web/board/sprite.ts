import type { Point } from '../../maze/places.ts';
import type { Pen } from './pen.ts';

/** Each is an animation in a `motions.css` or `celebration.css`, which the browser plays with no work from the page. */
export type Motion =
  | 'bob'
  | 'breathe'
  | 'cheer'
  | 'drift'
  | 'fall'
  | 'flow'
  | 'flutter'
  | 'spring'
  | 'ripple'
  | 'rise'
  | 'scatter'
  | 'sink'
  | 'spin'
  | 'swing'
  | 'tumble'
  | 'twinkle';

/** A picture round the origin. Its body keeps within a radius of 1, and nothing of it passes `ART_REACH`. */
export interface Art {
  paint: (pen: Pen) => void;
  /** It is painted again only when this changes. */
  pose?: string;
  motion?: Motion;
  /** In degrees clockwise. Its motion turns with it. */
  turn?: number;
  /** It never changes, and a maze may have a great many, so it is painted on the board. */
  inlaid?: boolean;
}

export const ART_REACH = 1.5;

/** Art at a place on the board. */
export interface Sprite extends Art {
  /** The same from frame to frame, and its own within its layer. */
  id: string;
  at: Point;
  /** In cells. */
  radius: number;
  /** As in CSS. */
  transform?: string;
  opacity?: number;
  /** From 0 to 1: it keeps sprites with one motion out of step, and aims those that scatter. */
  chance?: number;
  /** It lies outside the maze, and so is seen from every floor. */
  outdoors?: boolean;
  /** Shown above it. */
  label?: string;
}

/** In CSS pixels: a sprite stays this large however far the view pulls back. */
export const LEAST_RADIUS = 6;
