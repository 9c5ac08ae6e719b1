// How much like a wall each pixel is, whatever the light: its depth below the floor round it, against that of the walls.
import type { Pixel } from './placement.ts';
import type { Plate } from './plate.ts';

export const SHADES = ['dark', 'light'] as const;
export type Shade = (typeof SHADES)[number];

export interface Ink extends Plate {
  /** The shade that is taken for wall. */
  shade: Shade;
  /** 0 for floor, up to `FULL` for a wall as strong as most. */
  strength: Uint8Array;
  /** The usual tone of the floor, counted from the shade of the walls. */
  floor: number;
}

/** A round dab that says what lies under it, in the picture's pixels. */
export interface Mend {
  at: Pixel;
  radius: number;
  wall: boolean;
}

export const FULL = 100;
/** Light is measured in this many tiles along the picture. */
const TILES = 220;
/** In tiles. A patch that is twice this wide is shade or a table, and a narrower one may be a wall. */
const REACH = 9;
/** Under glare, walls may fade to this share of their usual depth and still count in full. */
const FAINTEST = 0.45;

/** Each entry becomes the greatest (`sign` 1) or the least (−1) in the square round it. */
function spread(values: Uint8Array, width: number, reach: number, sign: 1 | -1): Uint8Array {
  const pass = (from: Uint8Array, length: number): Uint8Array => {
    const lines = from.length / length;
    const turned = new Uint8Array(from.length);
    for (let line = 0; line < lines; line++) {
      for (let at = 0, first = line * length, best = -1; at < length; at++) {
        const start = Math.max(0, at - reach);
        const end = Math.min(length - 1, at + reach);
        // The best so far stands until it is passed or left behind.
        for (let near = best < start ? start : end; near <= end; near++)
          if (best < start || sign * from[first + near] >= sign * from[first + best]) best = near;
        turned[at * lines + line] = from[first + best];
      }
    }
    return turned;
  };
  return pass(pass(values, width), values.length / width);
}

/** The value below which lies this share of the weight. */
function quantile(values: Uint8Array, weights: Float32Array, share: number): number {
  const sums = new Float64Array(256);
  for (let tile = 0; tile < values.length; tile++) sums[values[tile]] += weights[tile];
  let rest = sums.reduce((sum, weight) => sum + weight) * share;
  return sums.findIndex((weight) => {
    rest -= weight;
    return rest <= 0;
  });
}

/** The usual floor, the usual depth of a wall below it, and that of mere grain. */
function levelsOf(
  floors: Uint8Array,
  depths: Uint8Array,
  across: number,
): { floor: number; depth: number; grain: number } {
  const down = floors.length / across;
  // The maze is what the camera was pointed at, and the table lies round the edge.
  const [columns, rows] = [across, down].map((length) =>
    Float32Array.from({ length }, (_, at) => Math.sin((Math.PI * (at + 0.5)) / length) ** 2),
  );
  const central = new Float32Array(floors.length).map(
    (_, tile) => columns[tile % across] * rows[Math.floor(tile / across)],
  );
  const walled = central.map((weight, tile) => weight * depths[tile] ** 2);
  const depth = Math.max(16, quantile(depths, walled, 0.55));
  return { floor: quantile(floors, walled, 0.5), depth, grain: Math.min(depth / 6, quantile(depths, central, 0.2)) };
}

export function inkOf(plate: Plate, shade: Shade, mends: readonly Mend[] = []): Ink {
  const { width, height, tone, crisp } = plate;
  const flip = shade === 'dark' ? 0 : 255;
  const side = Math.ceil(Math.max(width, height) / TILES);
  const across = Math.ceil(width / side);
  const tileOf = Int32Array.from({ length: width }, (_, x) => Math.floor(x / side));
  const eachRow = (visit: (first: number, tiles: number) => void): void => {
    for (let y = 0; y < height; y++) visit(y * width, Math.floor(y / side) * across);
  };
  const high = new Uint8Array(across * Math.ceil(height / side));
  const low = high.slice().fill(255);
  eachRow((first, tiles) => {
    for (let x = 0; x < width; x++) {
      const tile = tiles + tileOf[x];
      const value = tone[first + x] ^ flip;
      if (value > high[tile]) high[tile] = value;
      if (value < low[tile]) low[tile] = value;
    }
  });
  const floors = spread(spread(high, across, REACH, 1), across, REACH + 1, -1);
  const depths = floors.map((floor, tile) => Math.max(0, floor - low[tile]));
  const { floor, depth, grain } = levelsOf(floors, depths, across);
  const deepest = spread(depths, across, REACH >> 1, 1);
  const deepestAround = spread(deepest, across, REACH, 1);
  const gains = new Float32Array(floors).map((level, tile) => {
    const usual = depth * (flip || crisp ? 1 : Math.min(1, Math.max(0.45, level / floor)));
    // The rules of the paper must not pass for faded walls in the middle of a wide corridor. Glare does fade them.
    const around = 0.75 * deepestAround[tile] * Math.min(1, (256 - level) / (256 - floor));
    const local = Math.max((crisp ? 0.75 : FAINTEST) * usual, deepest[tile], around);
    return FULL / Math.max(1, Math.min(usual, local) - grain);
  });
  // A patch as deep as the walls is solid, however wide it is, unless walls show in it as they do in shade.
  for (let tile = 0; tile < floors.length; tile++) {
    const level = floors[tile];
    const isShade = !crisp && level > floor / 3 && (depth < 0.4 * floor || deepest[tile] > depth / 6);
    if (level < floor - 0.8 * depth && !isShade) floors[tile] = floor;
  }
  const strength = new Uint8Array(tone.length);
  eachRow((first, tiles) => {
    for (let x = 0; x < width; x++) {
      const tile = tiles + tileOf[x];
      const below = floors[tile] - grain - (tone[first + x] ^ flip);
      if (below > 0) strength[first + x] = Math.min(FULL, below * gains[tile]);
    }
  });
  const ink = { ...plate, shade, strength, floor, tint: mends.length > 0 ? plate.tint.slice() : plate.tint };
  for (const mend of mends) dab(ink, mend);
  return ink;
}

/** Where a pixel of the picture lies on a plate. */
export function onPlate({ placement, scale }: Plate, [x, y]: Pixel): Pixel {
  return [(x + 0.5 - placement[2]) / scale, (y + 0.5 - placement[5]) / scale];
}

function dab(ink: Ink, { at, radius, wall }: Mend): void {
  const [[middleX, middleY], reach] = [onPlate(ink, at), Math.max(0.75, radius / ink.scale)];
  for (let y = Math.max(0, Math.floor(middleY - reach)); y < Math.min(ink.height, middleY + reach); y++) {
    for (let x = Math.max(0, Math.floor(middleX - reach)); x < Math.min(ink.width, middleX + reach); x++) {
      if (Math.hypot(x + 0.5 - middleX, y + 0.5 - middleY) > reach) continue;
      ink.strength[y * ink.width + x] = wall ? FULL : 0;
      ink.tint[y * ink.width + x] = 0;
    }
  }
}

/** The number of the pixel under a point, or -1 off the plate. */
export function pixelUnder({ width, height }: Plate, [x, y]: Pixel): number {
  return x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : -1;
}

export function middleOf({ width }: Plate, pixel: number): Pixel {
  return [(pixel % width) + 0.5, Math.floor(pixel / width) + 0.5];
}
