// Whether a picture's walls are its dark or its light. Each shade makes a proposal, for the judge.
import { UnclearWalls } from '../errors.ts';
import { CLEAR_LEAD, judge, type Proposal } from '../judge.ts';
import { median } from '../numbers.ts';
import { type Ink, pixelUnder, SHADES } from './ink.ts';
import { centreOf } from './pieces.ts';
import { gapBetween, type Pixel } from './placement.ts';
import { type Look, type Survey, surveyOf } from './survey.ts';

const POINTS = { openings: 7, thin: 3, dark: CLEAR_LEAD, twoSigns: 2, sameOutside: -8 };

export const LEAST_FOR_LIGHT = 1.5;

export const unclearShade = (): Error => new UnclearWalls([...SHADES], [...SHADES], 'dark');

/** Walls have a few openings, are thinner than their corridors, and are mostly dark. */
export function shadeEvidence({ shade }: Ink, openings: number, roominess: number): number {
  const thin = Math.max(-POINTS.thin, Math.min(POINTS.thin, 2 * Math.log2(roominess)));
  return thin + (openings > 0 && openings <= 4 ? POINTS.openings : 0) + (shade === 'dark' ? POINTS.dark : 0);
}

/** Whether what lies just outside is the shade of the walls, as it is when they are really the corridors. */
function isSameOutside({ ink, outline, box, corridor, maze, inside, mask }: Survey): boolean {
  const middle = centreOf(box);
  const toneBeyond = (point: Pixel): number[] => {
    const share = (0.6 * corridor + 2) / gapBetween(point, middle);
    const pixel = pixelUnder(ink, [
      point[0] + share * (point[0] - middle[0]),
      point[1] + share * (point[1] - middle[1]),
    ]);
    return pixel < 0 ? [] : [ink.tone[pixel]];
  };
  const [walls, floors]: number[][] = [[], []];
  const { runs } = maze[0];
  for (let at = 0; at < runs.length; at += 2) walls.push(ink.tone[(runs[at] + runs[at + 1] - 1) >> 1]);
  for (let pixel = 0; pixel < mask.length; pixel += 101)
    if (inside[pixel] && !mask[pixel]) floors.push(ink.tone[pixel]);
  const outside = median(outline.flatMap(toneBeyond));
  return 2 * Math.abs(outside - median(walls)) < Math.abs(outside - median(floors));
}

/** Two taps on what was taken for wall, away from any opening, suggest that it is the floor. */
export function isTappedOnWalls({ ink, heart, openings, corridor }: Survey, taps: Pixel[]): boolean {
  const isOnWall = (tap: Pixel): boolean =>
    !heart[pixelUnder(ink, tap)] && openings.every((at) => gapBetween(at, tap) > 1.5 * corridor);
  return taps.length === 2 && taps.every(isOnWall);
}

/** The survey of the shade that is the wall, or null. A lone ink is one that the user has named. */
export function surveyOfWalls(inks: (() => Ink)[], look: Look, taps: Pixel[] = []): Survey | null {
  const [first, last = first] = taps;
  const near: Pixel | undefined = first && [(first[0] + last[0]) / 2, (first[1] + last[1]) / 2];
  const proposals: Proposal<Survey>[] = [];
  for (const ink of inks) {
    const survey = surveyOf(ink(), look, near);
    if (!survey) continue;
    const { corridor, stroke, openings, signs } = survey;
    const points =
      shadeEvidence(survey.ink, openings.length, corridor / stroke) + (signs.length === 2 ? POINTS.twoSigns : 0);
    const evidence = points + (isSameOutside(survey) ? POINTS.sameOutside : 0);
    // Pale paths on a dark ground are common, but dark ones on paper are more likely some maze's walls.
    if ((survey.ink.shade === 'dark' ? points > 0 : evidence > LEAST_FOR_LIGHT) || inks.length === 1)
      proposals.push({ value: survey, evidence });
    if (evidence > 0 && corridor > 2 * stroke) break;
  }
  return proposals.length > 0 ? judge(proposals, unclearShade) : null;
}
