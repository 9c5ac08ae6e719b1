import type { Grid } from '../../grid/grid.ts';
import type { Random } from '../../maze/random.ts';
import { straightRuns } from './straight-runs.ts';

const MASK = (1 << 30) - 1;
const [FIRST_MIX, FIRST_UNMIX] = [0x2c1b3c6d, 0x64ea2d65];
const [SECOND_MIX, SECOND_UNMIX] = [0x297a2d39, 0x0cf0b109];

/**
 * A random order of a grid's walls that is never stored. A wall is `cell * 8 + side`, seen from its lower-numbered cell.
 * Its rank is a keyed hash that can be undone, so no two tie and a rank names its wall. The lowest comes first.
 */
export interface WallOrder {
  firstKey: number;
  secondKey: number;
  /** For each cell, the sides whose walls come before all the rest. */
  favoured: Uint8Array | null;
}

export function wallOrder(grid: Grid, random: Random, straightness = 0): WallOrder {
  return {
    firstKey: random.next() & MASK,
    secondKey: random.next() & MASK,
    favoured: straightness > 0 ? straightRuns(grid, random, straightness) : null,
  };
}

/** A wall's rank where none is favoured. */
export function hashWall(wall: number, firstKey: number, secondKey: number): number {
  const mixed = Math.imul(wall ^ firstKey, FIRST_MIX) & MASK;
  return Math.imul(mixed ^ (mixed >> 15) ^ secondKey, SECOND_MIX) & MASK;
}

export function rankOf({ firstKey, secondKey, favoured }: WallOrder, cell: number, side: number): number {
  const late = favoured === null ? 0 : ~(favoured[cell] >> side) & 1;
  return hashWall((cell << 3) | side, firstKey, secondKey) | (late << 30);
}

export function wallOf({ firstKey, secondKey }: WallOrder, rank: number): number {
  const mixed = (Math.imul(rank, SECOND_UNMIX) & MASK) ^ secondKey;
  return (Math.imul(mixed ^ (mixed >> 15), FIRST_UNMIX) & MASK) ^ firstKey;
}
