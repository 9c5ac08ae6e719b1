import type { Area } from '../../grid/layout.ts';

/** What an overlay needs to know of the frame being painted. */
export interface Frame {
  /** The part of the plane in view. */
  area: Area;
  /** CSS pixels a cell. */
  scale: number;
  /** Milliseconds since this overlay was first painted. */
  elapsed: number;
}

/** Paints on a context that is set up in cell units. Returns true to be painted again next frame. */
export type Overlay = (context: CanvasRenderingContext2D, frame: Frame) => unknown;
