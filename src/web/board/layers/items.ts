import './motions.css';
import { piecesOf } from '../../../game/pieces.ts';
import type { Piece } from '../../../game/rules.ts';
import type { Area } from '../../../grid/layout.ts';
import { once } from '../../../maze/once.ts';
import { centreOf } from '../../../maze/places.ts';
import { itemSprites } from '../art/items.ts';
import { between, distance, grown, headingTo, holds } from '../geometry.ts';
import type { Layer, Show } from '../layer.ts';
import { Pen } from '../pen.ts';
import type { Scenery } from '../scenery.ts';
import type { Sprite } from '../sprite.ts';
import type { Window } from '../view.ts';
import { floorOf, Walker } from '../walker.ts';

/** As `tumble` in `motions.css`. */
const FLIGHT_MS = 650;
/** In cells: how high a key arches over the walls. */
const FLIGHT_HEIGHT = 0.9;
/** In cells: what is inlaid comes to life this near a player who stands still. */
const LIVELY = 3.5;

interface Flight {
  key: Piece;
  door: Piece;
  /** From 0 to 1. */
  share: number;
}

const restingIn = once((scenery: Scenery) => once((piece: Piece) => itemSprites(scenery, piece)));

/** Every item. One that vanishes as it is taken, as a key does, flies to those that it changes, which wait for it. */
export default function items(show: Show): Layer {
  const { screen, game, player } = show;
  const { maze, course } = game;
  let pieces = piecesOf(course, show.shown);
  const roams = ({ cell, kind }: Piece): boolean => course.items.get(cell)?.kind !== kind;
  const walkers = pieces.map((piece) => (roams(piece) ? new Walker(course, piece.spot) : undefined));
  const resting = (piece: Piece): Sprite[] => restingIn(screen.scenery)(piece);
  const isInlaid = pieces.map((piece) => resting(piece)[0]?.inlaid);
  const centres = pieces.map(({ cell }) => centreOf(maze, cell));
  const inlaidIn = ({ area }: Window): Piece[] => {
    const near = grown(area, 1);
    return pieces.filter((_, index) => isInlaid[index] && holds(near, centres[index]));
  };
  let flights: Flight[] = [];
  const flying = ({ key, door, share }: Flight): Sprite[] => {
    const eased = share * share * (3 - 2 * share);
    const { x, y } = between(centreOf(maze, key.cell), centreOf(maze, door.cell), eased);
    const lift = Math.sin(Math.PI * eased);
    return resting(key).map((sprite) => ({
      ...sprite,
      id: `${sprite.id} to ${door.cell}`,
      at: { x, y: Math.max(screen.scenery.bounds.top, y - FLIGHT_HEIGHT * lift) },
      motion: 'tumble',
    }));
  };
  const standing = (piece: Piece, index: number, near: Area): Sprite[] => {
    if (isInlaid[index] && (player.way.length > 0 || distance(player.at, centres[index]) > LIVELY)) return [];
    const at = walkers[index]?.at;
    if (!holds(near, at ?? centres[index])) return [];
    if (at) return itemSprites(screen.scenery, piece, headingTo(at, player.at)).map((sprite) => ({ ...sprite, at }));
    const waiting = flights.find(({ door }) => door.cell === piece.cell)?.door;
    return show.hides(piece.cell) ? [] : resting(waiting ?? piece);
  };
  const catchUp = (spot = -1): void => {
    const before = pieces;
    // A piece that is as it was keeps its sprites.
    pieces = piecesOf(course, show.shown).map((piece, index) =>
      piece.on === before[index].on && piece.spot === before[index].spot ? before[index] : piece,
    );
    const changed = before.filter((piece, index) => piece.on !== pieces[index].on);
    const key = changed.find(({ cell }) => cell === spot);
    if (!key || show.still || itemSprites(screen.scenery, { ...key, on: !key.on }).length > 0) return;
    // A flight would give away a door in the dark, and cannot reach one on another floor.
    const doors = changed.filter(
      ({ cell }) => cell !== spot && !show.hides(cell) && floorOf(course, cell) === player.floor,
    );
    flights.push(...doors.map((door) => ({ key, door, share: 0 })));
  };
  return {
    reached: catchUp,
    react: ({ kind }) => kind === 'others' && catchUp(),
    advance(ms) {
      for (const flight of flights) flight.share += ms / FLIGHT_MS;
      // A player who outruns the key finds the door open.
      flights = flights.filter(({ share, door }) => share < 1 && distance(player.at, centreOf(maze, door.cell)) > 0.6);
      const walking = walkers.filter((walker, index) => {
        walker?.headFor(pieces[index].spot);
        return walker?.advance(show.still ? Infinity : ms);
      });
      return flights.length + walking.length > 0;
    },
    marks: (window) => inlaidIn(window).length > 0,
    paint(context, window) {
      for (const piece of inlaidIn(window).filter(({ cell }) => !show.hides(cell))) {
        for (const { at, radius, paint, turn } of resting(piece)) {
          new Pen(context).at(at.x, at.y, radius, paint, turn);
        }
      }
    },
    sprites({ area }) {
      const near = grown(area, 2);
      return pieces.flatMap((piece, index) => standing(piece, index, near)).concat(flights.flatMap(flying));
    },
  };
}
