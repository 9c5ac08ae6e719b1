// A finger is not exact, so a tap beside an opening or a mark means that.
import { figuresOf } from './figures.ts';
import { pixelUnder } from './ink.ts';
import { covers, sidesOf } from './pieces.ts';
import { gapBetween, least, type Pixel } from './placement.ts';
import { distinct } from './signs.ts';
import type { Survey } from './survey.ts';

/** How far a tap may be from what it means, as a share of the picture. */
export const SLIP = 0.035;
/** A tap this near the middle of a corridor, against the corridor's half, was meant for it. */
export const DELIBERATE = 0.4;
/** More signs than this are decoration. */
const MOST_SIGNS = 4;

export function meantBy(survey: Survey, tap: Pixel): Pixel {
  const { ink, inside, heart, clearance, half, openings, corridor, stroke, box } = survey;
  const pixel = pixelUnder(ink, tap);
  if (heart[pixel] && clearance[pixel] > (1 - DELIBERATE) * half) return tap;
  const slip = Math.min(SLIP * Math.max(ink.width, ink.height), 3 * corridor);
  const signs = distinct(survey.signs, corridor).length > MOST_SIGNS ? [] : survey.signs;
  const marks = signs.filter(({ at, piece }) => !piece || heart[pixelUnder(ink, at)]);
  const nearest = (places: Pixel[], reach: number): Pixel | undefined =>
    least(
      places.filter((at) => gapBetween(at, tap) < reach),
      (at) => gapBetween(at, tap),
    );
  const landmarks = [...openings, ...marks.map(({ at }) => at)];
  if (heart[pixel]) return nearest(landmarks, slip) ?? tap;
  const figures = figuresOf(survey);
  const doors = [...openings, ...figures.map(({ door }) => door)];
  if (figures.some(({ piece }) => covers(piece, tap))) return nearest(doors, Infinity) ?? tap;
  const beside = nearest([...landmarks, ...doors], Math.max(slip, corridor + stroke / 2));
  return beside ?? nearest(inside[pixel] ? [] : doors, Math.max(3 * corridor, sidesOf(box)[1] / 8)) ?? tap;
}
