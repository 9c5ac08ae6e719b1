// A picture is looked at in several ways, until one gives a route that holds up.
import type { Bitmap } from '../../grid/bitmap.ts';
import { checkChoice } from '../../maze/error.ts';
import { type Box, wholeBox } from '../border.ts';
import { readError } from '../errors.ts';
import type { PictureReading, ReadOptions } from '../reading.ts';
import { withinBars } from './bars.ts';
import { hasFaintWalls } from './doubts.ts';
import { type Ends, endsOf } from './ends.ts';
import { figuresOf } from './figures.ts';
import { fitGrid } from './grid.ts';
import { FULL, type Ink, inkOf, onPlate, SHADES, type Shade } from './ink.ts';
import { inkBox, onBox } from './lattice.ts';
import { askingForEnds, readOffGrid } from './off-grid.ts';
import { readFit } from './on-grid.ts';
import { cornersOf } from './outline.ts';
import { boxAt, ontoCorners, type Pixel, type Placement, pixelAt, wholePixel } from './placement.ts';
import { type Plate, plateOf } from './plate.ts';
import { isTappedOnWalls, surveyOfWalls } from './shade.ts';
import type { Survey } from './survey.ts';
import { staysWithin } from './trace.ts';

/** In pixels of a plate: a narrower corridor deserves a closer look, and the narrowest that can be traced. */
const [ROOMY, NARROWEST] = [7, 2.5];
const [STRICT, LENIENT] = [0.22 * FULL, 0.45 * FULL];

type InkFor = (shade: Shade) => Ink;

function shadesAllowed({ wall, floor }: ReadOptions): readonly Shade[] {
  if (wall !== undefined) return [checkChoice('wall', wall, SHADES)];
  return SHADES.filter((shade) => floor === undefined || shade !== checkChoice('floor', floor, SHADES));
}

/** The quick way, for a picture that is an upright grid and nothing else. */
function readWhole(inkFor: InkFor, options: ReadOptions): PictureReading | null {
  const [dark, light] = SHADES.map((shade) => inkBox(inkFor(shade)));
  if (!dark && !light) throw readError('one-colour');
  const [onDark, onLight] = [dark, light].map((box) => box && onBox(box));
  const walls = shadesAllowed(options).flatMap((shade): [Ink, Placement][] => {
    const map = shade === 'dark' ? onDark : onLight;
    return map ? [[inkFor(shade), map]] : [];
  });
  const hasDarkMargin = dark && light && dark.left < light.left - 1 && dark.right > light.right + 1;
  const blocks = hasDarkMargin && inkFor('dark').crisp ? onLight : onDark;
  const fit = fitGrid(walls, blocks && [inkFor('dark'), blocks], options);
  // More openings may mean that a caption was taken for part of the maze.
  if (!fit || (fit.unit === 'cells' && (fit.openings?.length ?? 0) > 2)) return null;
  return readFit(fit, inkFor(fit.symbols?.wall[0] === 'light' ? 'light' : 'dark'), options);
}

/** The grid of a maze that has been found, upright or seen at an angle. */
function readSurveyed(survey: Survey, given: Ends, options: ReadOptions): PictureReading | null {
  const { ink, box, outline } = survey;
  for (const map of [onBox(box), ontoCorners(cornersOf(outline))]) {
    const fit = fitGrid([[ink, map]], ink.shade === 'dark' ? [ink, map] : null, { ...options, wall: ink.shade });
    const reading = fit && readFit(fit, ink, options);
    if (
      !reading ||
      (reading.path &&
        !staysWithin(
          survey,
          reading.path.map((pixel) => onPlate(ink, pixel)),
        ))
    )
      continue;
    // Clip art may be laid out as blocks too, and give ends that nothing joins.
    if (!reading.path && !reading.unclearEnds && figuresOf(survey).length > 0) continue;
    if (!reading.unclearEnds || options.from || options.to) return reading;
    // The survey sees signs that are too thin to be found in the middle of a cell.
    const [fromPixel, toPixel] = endsOf(survey, given).map((end) => end && wholePixel(pixelAt(ink.placement, ...end)));
    const marked = fromPixel && toPixel && readFit(fit, ink, { ...options, fromPixel, toPixel });
    return marked?.grid ? { ...marked, grid: { ...marked.grid, startFrom: 'mark', goalFrom: 'mark' } } : reading;
  }
  return null;
}

/** Strict looks come first, since a route that crosses not even a faint line is the safest. */
function* surveysOf(allowed: (() => Ink)[], taps: Pixel[]): Generator<Survey> {
  const strict = surveyOfWalls(allowed, { threshold: STRICT }, taps);
  // Thin strokes are never corridors, so they settle the shade.
  const inks = strict && strict.corridor > 3 * strict.stroke ? [() => strict.ink] : allowed;
  // Much colour among the walls may be a route that someone has drawn.
  if (!strict || strict.tinted > 1.2 * strict.corridor ** 2) {
    const overTints = surveyOfWalls(inks, { threshold: LENIENT, overTints: true }, taps);
    if (overTints) yield overTints;
  }
  if (strict && !hasFaintWalls(strict)) yield strict;
  const lenient = surveyOfWalls(inks, { threshold: LENIENT }, taps);
  if (lenient) yield lenient;
  // Thin pen on ruled paper may part from the rules only in between, which is too fine a look to trust with the ends.
  const isWorthMore = taps.length === 2 && !inks[0]().crisp;
  const between = isWorthMore && surveyOfWalls(inks.slice(0, 1), { threshold: (STRICT + LENIENT) / 2 }, taps);
  if (between) yield between;
  // In a photo, filling would make walls of grain and of the lines on ruled paper.
  const solid = inks[0]().crisp && surveyOfWalls(inks.slice(0, 1), { threshold: LENIENT, solid: true }, taps);
  // Filling may hide an end that is shut off, unless both are openings.
  if (solid && solid.openings.length >= 2) yield solid;
  const first = strict ?? lenient;
  const other = first && isTappedOnWalls(first, taps) && inks.find((ink) => ink().shade !== first.ink.shade);
  const reversed = other && surveyOfWalls([other], { threshold: LENIENT }, taps);
  if (reversed) yield reversed;
}

/** The part of the picture round a maze, with a margin. */
function boxRound({ box, corridor, ink }: Survey, { width, height }: Bitmap): Box {
  const [{ left, top, right, bottom }, whole] = [boxAt(ink.placement, box), wholeBox(width, height)];
  const margin = Math.ceil(4 * corridor * ink.scale);
  return {
    left: Math.max(0, left - margin),
    top: Math.max(0, top - margin),
    right: Math.min(whole.right, right + margin),
    bottom: Math.min(whole.bottom, bottom + margin),
  };
}

function readPlate(plate: Plate, options: ReadOptions, closer?: (survey: Survey) => Plate): PictureReading {
  const inks = new Map<Shade, Ink>();
  const inkFor: InkFor = (shade) => {
    const ink = inks.get(shade) ?? inkOf(plate, shade, options.mends);
    inks.set(shade, ink);
    return ink;
  };
  const whole = plate.crisp || plate.tone.length < 500_000 ? readWhole(inkFor, options) : null;
  if (whole && (!whole.unclearEnds || whole.grid?.unit === 'blocks' || plate.tone.length > 4_000_000)) return whole;
  const [from, to] = [options.fromPixel, options.toPixel].map((pixel) => pixel && onPlate(plate, pixel));
  const given: Ends = [from, to];
  const taps = given.filter((tap) => tap !== undefined);
  let asking: PictureReading | undefined;
  let found: Survey | undefined;
  for (const survey of surveysOf(
    shadesAllowed(options).map((shade) => () => inkFor(shade)),
    taps,
  )) {
    const finer = survey.corridor < ROOMY && plate.scale > 1 && closer?.(survey);
    if (finer && finer.scale < plate.scale) return readPlate(finer, options);
    const onGrid = survey.rival && taps.length === 0 ? null : readSurveyed(survey, given, options);
    if (onGrid) return onGrid;
    if (whole || survey.corridor < NARROWEST) continue;
    found ??= survey;
    const reading = options.from || options.to ? null : readOffGrid(survey, given);
    if (reading?.path) return reading;
    asking ??= reading ?? undefined;
  }
  if (whole) return whole;
  if (!found) throw readError('no-maze-in-picture');
  if (options.from || options.to) throw readError('picture-has-no-grid');
  if (from && to) throw readError('no-way-seen');
  return asking ?? askingForEnds(found, 'no way joins those that it seems to have');
}

export function readPixels(picture: Bitmap, options: ReadOptions): PictureReading {
  return readPlate(plateOf(picture, withinBars(picture)), options, (survey) =>
    plateOf(picture, boxRound(survey, picture)),
  );
}
