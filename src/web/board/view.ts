import type { Area } from '../../grid/layout.ts';

/** The part of the plane being painted. */
export interface Window {
  area: Area;
  /** CSS pixels a cell. */
  scale: number;
}

export interface Frame extends Window {
  /** Milliseconds since the maze was first painted. */
  elapsed: number;
}

/** Paints on a context that is set up in cell units. Returns true to be painted again next frame. */
export type Overlay = (context: CanvasRenderingContext2D, frame: Frame) => unknown;

/** A cell's colour as 0xRRGGBB, or -1 for the floor's own. */
export type Tint = (cell: number) => number;
