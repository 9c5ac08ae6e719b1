// The outline that a shape gives an organic maze: its own, but thick enough for cells and all in one piece.

import { Grid } from '../../grid/grid.ts';
import { CORNER_UNITS } from '../../grid/organic/outline.ts';
import { BRIDGE, joinIslands } from '../../grid/shapes/bridges.ts';
import { contoursOf, type Field, simplify } from '../../grid/shapes/contour.ts';
import type { Mask } from '../../grid/shapes/ink.ts';
import { InkSums } from '../../grid/shapes/ink-sums.ts';
import { SquareLayout } from '../../grid/square.ts';
import { type Shape, solidInk } from '../../maze/shape.ts';

/** A cell has room where ink fills this much of the square round it. */
const ROOMY = 0.85;
/** In cells: how much a thin stroke grows on each side, and half the width of a bridge. */
const [THICKENING, BRIDGE_RADIUS] = [0.5, 0.7];
/** Less ink than a line this wide is dust. */
const HAIRLINE = 0.03;

/** In cells: how far the outline may stray from the shape's. */
const [FINEST, COARSEST] = [0.03, 0.25];
const CORNERS_A_CELL = 0.5;

/** The outline of a maze with no shape. */
function roundedBox(width: number, height: number): number[][] {
  const [right, bottom] = [width * CORNER_UNITS, height * CORNER_UNITS];
  const cut = Math.round(Math.min(right, bottom) / 24);
  return [
    [
      cut,
      0,
      right - cut,
      0,
      right,
      cut,
      right,
      bottom - cut,
      right - cut,
      bottom,
      cut,
      bottom,
      0,
      bottom - cut,
      0,
      cut,
    ],
  ];
}

function paintDisc({ width, height, data }: Field, sample: number, radius: number): void {
  const [x, y, reach] = [sample % width, Math.floor(sample / width), Math.ceil(radius + 1)];
  for (let row = Math.max(1, y - reach); row <= Math.min(height - 2, y + reach); row++) {
    for (let column = Math.max(1, x - reach); column <= Math.min(width - 2, x + reach); column++) {
      const depth = radius - Math.sqrt((column - x) * (column - x) + (row - y) * (row - y));
      data[row * width + column] = Math.max(data[row * width + column], Math.min(255, 128 + 128 * depth));
    }
  }
}

/** A shape sampled `fineness` times a cell, with a blank sample all round. */
interface Sampled extends Field {
  fineness: number;
  /** 1 where a cell has room. */
  roomy: Uint8Array;
  /** The least value that is more than dust. */
  faintest: number;
}

const isEven = (share: number): boolean => share === 0 || share === 1;

/** Samples ink that is centred in a plane, at `scale` pixels to a cell. */
function sample(ink: Mask, across: number, down: number, scale: number): Sampled {
  const fineness = Math.max(2, Math.min(16, Math.round(240 / Math.max(across, down))));
  const [width, height] = [across * fineness + 2, down * fineness + 2];
  const [data, roomy] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  const sums = new InkSums(ink);
  const blur = Math.max((1.5 * scale) / fineness, Math.min(2, scale), 1);
  const reach = Math.max(blur, scale) / 2;
  const sampleRow = (row: number): void => {
    const y = ((row + 0.5 - height / 2) * scale) / fineness + ink.height / 2;
    for (let column = 1, at = row * width + 1; column < width - 1; column++, at++) {
      const x = ((column + 0.5 - width / 2) * scale) / fineness + ink.width / 2;
      const share = sums.touched(x, y, reach, reach);
      // Most samples lie where all pixels are alike, which is much quicker to tell than an exact share.
      const nearShare = isEven(share) ? share : sums.touched(x, y, blur / 2, blur / 2);
      data[at] = 255 * (isEven(nearShare) ? nearShare : sums.within(x, y, blur)) + 0.5;
      roomy[at] = data[at] > 127 && (isEven(share) || sums.within(x, y, scale) > ROOMY) ? 1 : 0;
    }
  };
  for (let row = 1; row < height - 1; row++) sampleRow(row);
  // Pixels that are larger than cells make no thin strokes.
  const faintest = scale < 1 ? Infinity : Math.max(1, (255 * HAIRLINE * scale) / blur);
  return { width, height, data, fineness, roomy, faintest };
}

/** Thickens ink that is too thin for cells, unless it is a tip within `longestTip` cells of thicker ink; then bridges it. */
function makeRoom(field: Sampled, longestTip: number): void {
  const { width, height, data, fineness, roomy, faintest } = field;
  const samples = new SquareLayout(width, height);
  const room = new InkSums({ width, height, data: roomy });
  const tip = longestTip * fineness;
  const thin: number[] = [];
  for (let at = 0; at < roomy.length; at++) {
    if (roomy[at] || data[at] < faintest) continue;
    if (room.touched(samples.centreX(at), samples.centreY(at), tip, tip) === 0) thin.push(at);
  }
  for (const at of thin) {
    paintDisc(field, at, THICKENING * fineness);
    roomy[at] = 1;
  }
  joinIslands(new Grid(samples), roomy);
  for (let at = roomy.indexOf(BRIDGE); at >= 0; at = roomy.indexOf(BRIDGE, at + 1)) {
    paintDisc(field, at, BRIDGE_RADIUS * fineness);
  }
}

function sumOf(values: Uint8Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum;
}

/** The edge of a field, as true as `finest` cells if its corners are then few enough for a short code. */
function ringsOf(field: Sampled, finest: number): number[][] {
  const { width, height, fineness, data } = field;
  const contours = contoursOf(field);
  const area = sumOf(data) / (255 * fineness * fineness);
  // The code of a very small maze is short whatever its outline.
  const most = Math.max(16 + CORNERS_A_CELL * area, 100 - area);
  const inUnits = (at: number, axis: number): number =>
    Math.round((CORNER_UNITS * Math.max(0, Math.min((axis & 1 ? height : width) - 2, at - 0.5))) / fineness);
  for (let tolerance = Math.min(finest, COARSEST); ; tolerance *= 1.4) {
    const rings = contours.map((ring) => simplify(ring, tolerance * fineness)).filter((ring) => ring.length >= 6);
    const corners = rings.reduce((count, ring) => count + ring.length / 2, 0);
    if (corners <= most || tolerance >= COARSEST) return rings.map((ring) => ring.map(inUnits));
  }
}

/** The rings of a `Geometry`. */
export function outlineOf(shape: Shape | undefined, width: number, height: number): number[][] {
  if (shape == null) return roundedBox(width, height);
  const ink = solidInk(shape, Math.max(800, 4 * Math.min(width, height)));
  // A picture may have thin strokes, which need a margin to grow into; a named shape has only tips.
  const [margins, longestTip] = typeof shape === 'string' ? [0, 3] : [0.8, 1.3];
  const scale = Math.max(ink.width / Math.max(1, width - margins), ink.height / Math.max(1, height - margins));
  const field = sample(ink, width, height, scale);
  makeRoom(field, longestTip);
  // The steps of a picture's own pixels are no part of its outline.
  return ringsOf(field, Math.max(FINEST, 0.6 / scale));
}
