import { type Grid, lowestSide } from '../grid.ts';
import { rootOf } from '../union-find.ts';

/** In the `inside` of `joinIslands`, marks a cell that was added to join two islands. */
export const BRIDGE = 2;

/**
 * Joins the islands of `inside` (0 or 1 for each cell) into one by marking `BRIDGE` cells in it. All the islands
 * grow a ring of cells at a time, and two are joined where they first touch: the bridges are a minimum spanning tree.
 */
export function joinIslands(grid: Grid, inside: Uint8Array): void {
  const { sides, size } = grid;
  /** 0 until a cell is reached, and then its island. */
  const owners = new Int32Array(size);
  const queue = new Int32Array(size);
  const wayBack = new Uint8Array(size);
  /** Union-find over the islands, which are numbered from 1. */
  const parents = [0];
  let [head, tail] = [0, 0];
  for (let first = 0; first < size; first++) {
    if (!inside[first] || owners[first]) continue;
    const island = parents.push(parents.length) - 1;
    owners[first] = island;
    for (queue[tail++] = first; head < tail; head++) {
      const cell = queue[head];
      for (let rest = sides[cell]; rest !== 0; rest &= rest - 1) {
        const next = grid.neighbour(cell, lowestSide(rest));
        if (!inside[next] || owners[next]) continue;
        owners[next] = island;
        queue[tail++] = next;
      }
    }
  }
  let apart = parents.length - 1;
  const join = (cell: number, next: number): void => {
    const [here, there] = [rootOf(parents, owners[cell]), rootOf(parents, owners[next])];
    if (here === there) return;
    parents[here] = there;
    apart--;
    for (let at of [cell, next]) for (; !inside[at]; at = grid.neighbour(at, wayBack[at])) inside[at] = BRIDGE;
  };
  for (let ring = 0, ringEnd = tail; apart > 1 && ring < tail; ring = ringEnd, ringEnd = tail) {
    // Islands that touch already are joined before any grows, as their bridge is a cell shorter.
    for (const grows of [false, true]) {
      for (let at = ring; at < ringEnd; at++) {
        const cell = queue[at];
        for (let rest = sides[cell]; rest !== 0; rest &= rest - 1) {
          const side = lowestSide(rest);
          const next = grid.neighbour(cell, side);
          if (owners[next] === owners[cell]) continue;
          if (owners[next]) join(cell, next);
          else if (grows) {
            owners[next] = owners[cell];
            wayBack[next] = grid.back(cell, side);
            queue[tail++] = next;
          }
        }
      }
    }
  }
}
