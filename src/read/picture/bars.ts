// A screenshot of a picture has bars at both ends, which would run into the maze's outer wall and shut its openings.
import type { Bitmap } from '../../grid/bitmap.ts';
import { type Box, wholeBox } from '../border.ts';
import { least } from './placement.ts';

const [DARK, SAMPLES] = [56, 200];
/** As shares of the picture's shorter side: a bar, and the space between its buttons and the picture. */
const [BAR, SPACE] = [1 / 4, 1 / 30];

/** `flip` is 255 to take light for dark. `leastShare` is the share of the picture that must differ from its bars. */
function withinDarkBars({ width, height, data }: Bitmap, flip: number, leastShare: number): Box | undefined {
  const upright = height > width;
  const [long, short, lineStep, pixelStep] = upright ? [height, width, width, 1] : [width, height, 1, width];
  const lightOf = (line: number): number => {
    let [light, seen] = [0, 0];
    for (let along = 0; along < short; along += Math.ceil(short / SAMPLES), seen++) {
      const at = 4 * (line * lineStep + along * pixelStep);
      if (data[at + 3] < 255 || Math.max(data[at] ^ flip, data[at + 1] ^ flip, data[at + 2] ^ flip) > DARK) light++;
    }
    return light / seen;
  };
  const lights = Array.from({ length: short < SAMPLES ? 0 : long }, (_, line) => lightOf(line));
  const runs: { first: number; last: number }[] = [];
  for (const [line, light] of lights.entries()) {
    if (light === 0) continue;
    const run = runs[runs.length - 1];
    if (run && line - run.last < SPACE * short) run.last = line;
    else runs.push({ first: line, last: line });
  }
  if (runs.length === 0) return undefined;
  const { first, last } = least(runs, (run) => run.first - run.last);
  const shown = runs.reduce((sum, run) => sum + run.last - run.first, 0);
  if (Math.min(first, long - last) < BAR * short || last - first < Math.max(0.6 * shown, BAR * short)) return undefined;
  // Round light walls on a dark page, the dark is only a margin.
  if (lights.slice(first, last).reduce((sum, light) => sum + light) < leastShare * (last - first)) return undefined;
  return { ...wholeBox(width, height), ...(upright ? { top: first, bottom: last } : { left: first, right: last }) };
}

/** The part of a picture between its bars, or nothing if it has none. White ones are paper, unless the picture is dark. */
export function withinBars(picture: Bitmap): Box | undefined {
  return withinDarkBars(picture, 0, 0.4) ?? withinDarkBars(picture, 255, 0.9);
}
