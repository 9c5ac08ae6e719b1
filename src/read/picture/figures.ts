// A mouse or an arrow that touches the outer wall becomes one piece with it, and shuts the opening that it stands in.
import { once } from '../../maze/once.ts';
import { median } from '../numbers.ts';
import { clearanceOf, STEP, sourceOf } from './clearance.ts';
import { middleOf, pixelUnder } from './ink.ts';
import { atLeast, centreOf, keepWithin, type Piece, piecesOf, shareOf, sidesOf } from './pieces.ts';
import { gapBetween, type Pixel } from './placement.ts';
import type { Survey } from './survey.ts';

export interface Figure {
  piece: Piece;
  /** The floor that comes nearest to it. */
  door: Pixel;
  /** Whether it surely stands at an opening. One off a corner is a decoration. */
  sure: boolean;
}

/** At most this share of a figure is as clear of ink as the middle of a corridor. */
const ROOMY = 0.015;

/** Looking from a point to a door, how many corridors ahead the floor begins: on each hand, near by and farther out. */
function floorAhead({ ink, heart, corridor }: Survey, [x, y]: Pixel, door: Pixel): number[][] {
  const [across, down] = [door[0] - x, door[1] - y].map((part) => part / gapBetween(door, [x, y]));
  const depthAt = (aside: number): number => {
    for (let ahead = -1; ahead < 6; ahead += 0.1) {
      for (let out = aside; Math.abs(out - aside) < 1.5; out += 0.1 * Math.sign(aside)) {
        const at: Pixel = [x + corridor * (ahead * across + out * down), y + corridor * (ahead * down - out * across)];
        if (heart[pixelUnder(ink, at)]) return ahead;
      }
    }
    return Infinity;
  };
  return [-1, 1].map((side) => [depthAt(side), depthAt(2.5 * side)]);
}

function figuresIn(survey: Survey): Figure[] {
  const { ink, inside, clearance, half, heart, outline, corridor, box } = survey;
  const reach = clearanceOf(heart, ink.width);
  const wall = median(outline.map((point) => reach[pixelUnder(ink, point)]));
  const beyond = keepWithin(atLeast(reach, 1.45 * wall + 0.1 * corridor * STEP), inside);
  const { pieces, pieceAt } = piecesOf(beyond, ink.width);
  const onOutline = new Set(outline.map((point) => pieceAt(pixelUnder(ink, point))));
  return pieces.flatMap((piece) => {
    const sticksOut = shareOf(piece, (pixel) => reach[pixel] > 1.45 * wall + 0.45 * corridor * STEP) > 0;
    if (!sticksOut || !onOutline.has(piece) || sidesOf(piece)[1] > sidesOf(box)[1] / 2) return [];
    // Corridors that are cut off from the rest lie far from its floor too, but are roomy.
    if (shareOf(piece, (pixel) => clearance[pixel] > 0.8 * half && ink.tint[pixel] === 0) > ROOMY) return [];
    const door = middleOf(ink, sourceOf(reach, ink.width, pixelUnder(ink, centreOf(piece))));
    const sides = floorAhead(survey, centreOf(piece), door);
    // A thick part of a wall has floor beside it.
    if (sides.some(([near]) => near <= 0)) return [];
    // In a photo, anything larger than an arrow may be a shadow, or stand before the wrong corridor.
    const isPlain = ink.crisp || sidesOf(piece)[1] < 3 * corridor;
    return { piece, door, sure: isPlain && sides.some(([near, far]) => far - near < 0.8) };
  });
}

/** Whatever sticks out of the maze, farther from its floor than the outer wall is thick. */
export const figuresOf = once((survey: Survey): Figure[] =>
  // Light walls may really be paths, whose tips stick out as figures do.
  survey.ink.shade === 'light' ? [] : figuresIn(survey),
);
