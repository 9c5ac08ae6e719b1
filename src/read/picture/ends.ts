// The start and the goal that a picture shows by itself.
import { isFragment } from './doubts.ts';
import { type Figure, figuresOf } from './figures.ts';
import { FULL, pixelUnder } from './ink.ts';
import { covers } from './pieces.ts';
import { gapBetween, type Pixel } from './placement.ts';
import { roundMiddle } from './round.ts';
import { distinct, type Sign } from './signs.ts';
import type { Survey } from './survey.ts';
import { meantBy } from './taps.ts';

export type Ends = [from?: Pixel, to?: Pixel];

/** Whatever may show an end. */
interface Clues {
  /** Openings, and the places where figures shut one, from the top down. */
  doors: Pixel[];
  figures: Figure[];
  signs: Sign[];
  /** The signs that are not in a door. */
  inner: Sign[];
  /** Whether the outer wall is what it seems: no opening leads to a mere pocket, and no figure's door is in doubt. */
  sound: boolean;
}

const placesOf = (signs: Sign[]): Pixel[] => signs.map(({ at }) => at);

function cluesOf(survey: Survey): Clues {
  const { ink, heart, openings, corridor } = survey;
  const leading = openings.filter((at) => heart[pixelUnder(ink, at)]);
  const figures = leading.length < 2 ? figuresOf(survey) : [];
  const isApart = (door: Pixel): boolean => openings.every((at) => gapBetween(at, door) > 2 * corridor);
  const doors = [...openings, ...figures.map(({ door }) => door).filter(isApart)].sort((a, b) => a[1] - b[1]);
  // The colours of a figure that stands outside are no signs.
  const isOnFloor = ({ at, piece }: Sign): boolean => !piece || heart[pixelUnder(ink, at)] === 1 || !isApart(at);
  const signs = distinct(survey.signs.filter(isOnFloor), corridor).filter(
    ({ at }) => !figures.some(({ piece }) => covers(piece, at)),
  );
  const inner = signs.filter(({ at, size }) => doors.every((door) => gapBetween(door, at) > 1.5 * corridor + size / 2));
  const sound = leading.length === openings.length && figures.every(({ sure, door }) => sure || !isApart(door));
  return { doors, figures, signs, inner, sound };
}

/** The openings that have an arrow, a word or a figure just outside. */
function pointedAt({ ink, inside, corridor }: Survey, openings: Pixel[]): Pixel[] {
  return openings.filter(([x, y]) => {
    let inked = 0;
    for (let down = -1.3; down <= 1.3; down += 0.1) {
      for (let across = -1.3; across <= 1.3; across += 0.1) {
        const pixel = pixelUnder(ink, [x + across * corridor, y + down * corridor]);
        if (inside[pixel] === 0 && (ink.strength[pixel] > 0.6 * FULL || ink.tint[pixel] !== 0)) inked++;
      }
    }
    return inked > 8;
  });
}

/** Two signs of which one is green, for the start, or red, unless the openings make another pair. */
function colouredPair({ openings }: Survey, { signs, inner }: Clues): Pixel[] | undefined {
  const rank = ({ colour }: Sign): number => Number(colour === 'red') - Number(colour === 'green');
  const isPair = signs.length === 2 && signs.some(rank) && inner.length + Math.min(2, openings.length) <= 2;
  return isPair ? placesOf([...signs].sort((a, b) => rank(a) - rank(b))) : undefined;
}

/** The doors that count: of many in a clean drawing, those that are pointed at. */
function mainDoors(survey: Survey, { doors, figures, inner }: Clues): Pixel[] {
  const isChoice = doors.length > 2 && survey.ink.crisp && figures.length + inner.length === 0;
  return isChoice ? pointedAt(survey, doors) : doors;
}

/** The places within that count: a few signs, since many are decoration, or else a round maze's middle. */
function innerPlaces(survey: Survey, { doors, figures, inner }: Clues): Pixel[] {
  if (inner.length === 0) return doors.length === 1 ? roundMiddle(survey) : [];
  // A figure and a blot are each too weak a clue to vouch for the other.
  const isWeak = figures.length > 0 && doors.length < 2 && inner.some(({ piece }) => !piece);
  return inner.length > 2 || isWeak ? [] : placesOf(inner);
}

/** The two places that the picture offers, or some other number of them when it is not clear. */
function offered(survey: Survey): Pixel[] {
  const clues = cluesOf(survey);
  return (
    colouredPair(survey, clues) ?? (clues.sound ? [...mainDoors(survey, clues), ...innerPlaces(survey, clues)] : [])
  );
}

/** An end is left out where it is neither given nor clear. */
export function endsOf(survey: Survey, given: Ends): Ends {
  const [from, to] = given.map((point) => point && meantBy(survey, point));
  const known = from ?? to;
  const places = (from && to) || (!known && (survey.rival || isFragment(survey))) ? [] : offered(survey);
  if (places.length !== 2) return [from, to];
  if (!known) return [places[0], places[1]];
  const [first, second] = places.map((place) => gapBetween(place, known) < 3 * survey.corridor);
  const other = places[first ? 1 : second ? 0 : from ? 1 : 0];
  return [from ?? other, to ?? other];
}
