export type GridKind = 'square' | 'hex' | 'triangle' | 'polar';

/** A rectangle of the plane, in cell units: neighbouring centres lie about 1 apart, and y grows down. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** One side of a cell, running clockwise round it. Callers reuse one object, as walls come by the million. */
export interface Edge {
  fromX: number;
  fromY: number;
  toX: number;
  toY: number;
  /** 0 for a straight edge; otherwise it is an arc round the middle of the plane. */
  radius: number;
  fromAngle: number;
  toAngle: number;
}

/** How cells join, as flat tables. `Grid` documents each. */
export interface Topology {
  sides: Uint8Array;
  steps: Int32Array;
  backs: Uint8Array;
  tableRows: Int32Array | null;
}

/** One kind of grid at one size, with no cell left out. It is cheap to make: only `topology` allocates per cell. */
export interface Layout {
  readonly kind: GridKind;
  readonly width: number;
  readonly height: number;
  /** Cells are numbered below this. A hex grid skips some numbers. */
  readonly size: number;
  /** The character that names each side in a log of moves. Sides are numbered clockwise. */
  readonly letters: string;
  /** The drawing spans 0..planeWidth by 0..planeHeight. */
  readonly planeWidth: number;
  readonly planeHeight: number;
  /** The radius of a circle that fits in every cell. */
  readonly cellRadius: number;
  topology(): Topology;
  /** The cell at column,row (place,ring on a polar grid), or -1. */
  cellAt(x: number, y: number): number;
  column(cell: number): number;
  row(cell: number): number;
  centreX(cell: number): number;
  centreY(cell: number): number;
  /** The cell under a point of the plane, or -1. */
  cellUnder(x: number, y: number): number;
  /** Visits every cell that touches the area, and perhaps a few near it, in rising order. */
  forEachIn(area: Area, visit: (cell: number) => void): void;
  /** A bit for each side that the cell's outline has, the border included. */
  faces(cell: number): number;
  edge(cell: number, side: number, into: Edge): void;
  /** The cell whose same side carries this edge on in line, forwards (1) or backwards (-1), or -1. */
  inLine(cell: number, side: number, way: 1 | -1): number;
}

/** In `sides`, marks a number that is no cell: outside the shape, or skipped by the layout. */
export const MISSING = 0x80;

export function newEdge(): Edge {
  return { fromX: 0, fromY: 0, toX: 0, toY: 0, radius: 0, fromAngle: 0, toAngle: 0 };
}

export function setStraightEdge(edge: Edge, fromX: number, fromY: number, toX: number, toY: number): void {
  edge.fromX = fromX;
  edge.fromY = fromY;
  edge.toX = toX;
  edge.toY = toY;
  edge.radius = 0;
}
