import { ALL_SIDES, type Grid, lowestSide } from '../grid.ts';
import { rootOf } from '../union-find.ts';

/** In the `inside` of `joinIslands`, marks a cell that was added to join two islands. */
export const BRIDGE = 2;

/** Beside the side that leads back, whether a cell's distance from its island is odd. */
const ODD = 8;

/** Labels the cells of `inside` from 1, in one pass. `parents` is a union-find over labels, with a set an island. */
function labelIslands(grid: Grid, inside: Uint8Array, labels: Int32Array, parents: number[]): number {
  const { sides, steps, tableRows } = grid;
  const earlier = tableRows ? ALL_SIDES : steps.reduce((mask, step, side) => mask | (+(step < 0) << side), 0);
  let islands = 0;
  for (let cell = 0; cell < inside.length; cell++) {
    if (!inside[cell]) continue;
    let label = 0;
    const row = tableRows === null ? 0 : tableRows[cell];
    for (let side = 0, rest = sides[cell] & earlier; rest !== 0; side++, rest >>= 1) {
      const other = rest & 1 ? labels[cell + steps[row + side]] : 0;
      if (other === 0 || other === label) continue;
      const root = rootOf(parents, other);
      if (label !== 0 && label !== root) {
        parents[label] = root;
        islands--;
      }
      label = root;
    }
    if (label === 0) islands++;
    labels[cell] = label || parents.push(parents.length) - 1;
  }
  return islands;
}

/**
 * Joins the islands of `inside` (0 or 1 for each cell) into one by marking `BRIDGE` cells in it. All the islands
 * grow a ring of cells at a time, and two are joined where they first touch: the bridges are a minimum spanning tree.
 */
export function joinIslands(grid: Grid, inside: Uint8Array): void {
  const { sides, size } = grid;
  /** 0 until a cell is reached, and then a label of its island. */
  const owners = new Int32Array(size);
  const parents = [0];
  let islands = labelIslands(grid, inside, owners, parents);
  if (islands < 2) return;
  const queue = new Int32Array(size);
  const wayBack = new Uint8Array(size);
  let tail = 0;
  for (let cell = 0; cell < size; cell++) if (inside[cell]) queue[tail++] = cell;
  const apart = (cell: number, next: number): boolean =>
    rootOf(parents, owners[cell]) !== rootOf(parents, owners[next]);
  const join = (cell: number, next: number): void => {
    if (!apart(cell, next)) return;
    parents[rootOf(parents, owners[cell])] = owners[next];
    islands--;
    for (let at of [cell, next]) for (; !inside[at]; at = grid.neighbour(at, wayBack[at] & ~ODD)) inside[at] = BRIDGE;
  };
  for (let head = 0, parity = ODD; islands > 1 && head < tail; parity ^= ODD) {
    // A bridge through a cell of the new ring is a cell longer, so it waits for the end of this one.
    const longer: [number, number][] = [];
    for (const ringEnd = tail; head < ringEnd; head++) {
      const cell = queue[head];
      for (let rest = sides[cell]; rest !== 0; rest &= rest - 1) {
        const side = lowestSide(rest);
        const next = grid.neighbour(cell, side);
        if (owners[next] === 0) {
          owners[next] = owners[cell];
          wayBack[next] = grid.back(cell, side) | parity;
          queue[tail++] = next;
        } else if (owners[next] !== owners[cell] && apart(cell, next)) {
          if ((wayBack[next] & ODD) === parity) longer.push([cell, next]);
          else join(cell, next);
        }
      }
    }
    for (const [cell, next] of longer) join(cell, next);
  }
}
