import type { Game } from '../../game/game.ts';
import { ownerOf } from '../../game/mechanics.ts';
import { piecesOf } from '../../game/pieces.ts';
import type { Piece } from '../../game/rules.ts';
import { UP } from '../../grid/square.ts';
import { cellAt, type Maze, positionOf } from '../../maze/maze.ts';
import { centreOf } from '../../maze/places.ts';
import { cellOf, exits, stepFrom } from '../../maze/spots.ts';
import { headingTo } from '../board/geometry.ts';
import { headingOf } from '../board/steering.ts';
import { strings } from '../language.ts';
import type en from '../strings/en/narration.ts';
import { mechanicsText } from '../strings/mechanics.ts';
import { playText } from '../strings/play.ts';

const t = strings<typeof en>(import.meta.glob('../strings/*/narration.ts', { eager: true, import: 'default' }));
/** More items than this would take too long to hear after every move. */
const MOST_ITEMS = 4;
/** Stairs are told of from this many cells away. */
const STAIR_RANGE = 12;

function direction(heading: number): string {
  return playText.directions[Math.round(heading / 45) % 8];
}

function wayOut(maze: Maze, spot: number, side: number): string {
  const way = direction(headingOf(maze, spot, side));
  return maze.grid.layout.stairs & (1 << side) ? t.stairs(way, side === UP) : way;
}

interface Landmark {
  name: string;
  at: number;
}

function stairsNear(maze: Maze, cell: number): Landmark[] {
  const { stairs } = maze.grid.layout;
  const [x, y, floor] = positionOf(maze, cell);
  const offsets = Array.from({ length: stairs ? 2 * STAIR_RANGE + 1 : 0 }, (_, index) => index - STAIR_RANGE);
  return offsets
    .flatMap((down) => offsets.map((across) => cellAt(maze, x + across, y + down, floor)))
    .filter((at) => at !== cell && maze.open[at] & stairs)
    .map((at) => ({ name: t.stairway(Boolean(maze.open[at] & (1 << UP))), at }));
}

/** What a screen reader hears after a move: the ways on, what is near, and where the goal lies. */
export function describe(game: Game): string {
  const { maze, course, position } = game;
  const { spot } = position;
  const { layout } = maze.grid;
  const cell = cellOf(maze, spot);
  const [x, y] = positionOf(maze, cell);
  const floor = layout.floorOf(cell);
  const gap = (other: number): number => Math.sqrt(layout.squaredGap(cell, cellOf(maze, other)));
  const place = (name: string, other: number): string => {
    const otherFloor = layout.floorOf(cellOf(maze, other));
    if (otherFloor !== floor) return t.elsewhere(name, otherFloor + 1);
    const way = direction(headingTo(centreOf(maze, spot), centreOf(maze, other)));
    return gap(other) === 0 ? t.here(name) : t.away(name, way, Math.round(gap(other)));
  };
  const named = (piece: Piece): string =>
    mechanicsText[ownerOf(piece.kind)?.name ?? '']?.piece?.(piece, () =>
      direction(headingOf(maze, piece.spot, piece.group)),
    ) ?? piece.kind;
  const placed = (piece: Piece): Landmark => ({ name: named(piece), at: piece.spot });
  // A key that is held is no longer in the maze.
  const pieces = piecesOf(course, position).filter((piece) => piece.kind !== 'key' || !piece.on || piece.cell === spot);
  const roams = ({ kind }: Piece): boolean => course.roamers.some((roamer) => roamer.kind === kind);
  const open: string[] = [];
  const barred: string[] = [];
  for (let side = 0; side < layout.letters.length; side++) {
    if (!(exits(maze, spot) & (1 << side))) continue;
    const way = wayOut(maze, spot, side);
    const obstacle = pieces.find((piece) => piece.spot === stepFrom(maze, spot, side) && !roams(piece));
    if (game.openSides() & (1 << side)) open.push(way);
    else if (obstacle) barred.push(t.barred(way, named(obstacle)));
  }
  // Only this floor's, as only they are on the screen.
  const nearest = [...pieces.filter((piece) => !roams(piece)).map(placed), ...stairsNear(maze, cell)]
    .filter(({ at }) => layout.floorOf(cellOf(maze, at)) === floor)
    .sort((one, other) => gap(one.at) - gap(other.at))
    .slice(0, MOST_ITEMS);
  return [
    t.open(open),
    ...barred,
    ...[...pieces.filter(roams).map(placed), ...nearest].map(({ name, at }) => place(name, at)),
    // Two who are to meet have no goal.
    ...maze.goals.slice(0, 1).map((goal) => place(t.goal, goal)),
    ...(layout.floors > 1 ? [t.onFloor(floor + 1, layout.floors)] : []),
    layout.round ? t.onRing(y) : t.at(x + 1, y + 1),
  ].join(' ');
}

/** The directions of a hint, a step at a time. */
export function describeHint({ maze }: Game, spots: number[]): string {
  const step = (from: number, to: number): string => {
    const side = maze.grid.sideTowards(cellOf(maze, from), cellOf(maze, to));
    return side < 0 ? direction(headingTo(centreOf(maze, from), centreOf(maze, to))) : wayOut(maze, from, side);
  };
  return t.hint(spots.slice(1).map((spot, index) => step(spots[index], spot)));
}

export function describeBump(): string {
  return t.blocked;
}
