import { mechanics } from '../../game/mechanics.ts';
import type { Placing } from '../../game/placing.ts';
import { gridKinds, sampleLayout } from '../../grid/grid.ts';
import type { Layout } from '../../grid/layout.ts';
import { given, optionError } from '../../maze/error.ts';
import { generateError } from '../errors.ts';

/** Each makes a level that is proven solvable, in which every one of them matters. */
export interface LevelOptions {
  /** Up to 4, each with its door. */
  keys?: number;
  /** Up to 4 pairs. */
  portals?: number;
  /** Up to 4. */
  chasers?: number;
  /** Up to 4, each with its gates. */
  switches?: number;
  /** Up to 8 one-way streams. */
  currents?: number;
  ice?: boolean;
}

/** A proof searches a maze dozens of times. */
const MOST_CELLS = 5_000_000;

export type Placeable = Placing & { name: keyof LevelOptions };

/** The mechanics that `generate` can place. Each one's name is an option. */
export const placeable = mechanics.flatMap(({ name, placing }) => (placing ? [{ name, ...placing } as Placeable] : []));

/** The mechanics asked for, and how many of each. */
export function ordered(options: LevelOptions): [placing: Placeable, count: number][] {
  return placeable.filter(({ name }) => options[name]).map((placing) => [placing, Number(options[placing.name])]);
}

export function asksForLevel(options: LevelOptions): boolean {
  return ordered(options).length > 0;
}

/** The cells that a maze needs for the mechanics asked for. */
export function cellsNeeded(options: LevelOptions): number {
  return ordered(options).reduce((sum, [{ cells }, count]) => sum + cells * count, 0);
}

/** Refuses what can be told from the options alone. `cells` is left out where the size is still to be chosen. */
export function checkLevel(options: LevelOptions & { rooms?: number }, layout: Layout, cells?: number): void {
  for (const { name, most } of placeable) {
    const value = options[name] ?? 0;
    const isCount = Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
    if (isCount || (most === 1 && typeof value === 'boolean')) continue;
    throw optionError(name, value, most === 1 ? 'give true or false' : `give a whole number from 0 to ${most}`);
  }
  for (const [{ name, suits, mostCells = MOST_CELLS, altersRoute }] of ordered(options)) {
    const asked = given(name, options[name]);
    if (suits && !suits(layout)) {
      throw generateError('level-needs-grid', {
        ...asked,
        grids: gridKinds.filter((kind) => suits(sampleLayout(kind))),
      });
    }
    if (altersRoute && options.rooms) throw generateError('level-needs-corridors', asked);
    if (cells && cells > mostCells) throw generateError('level-too-large', { ...asked, most: mostCells });
    if (cells && cells < cellsNeeded(options))
      throw generateError('level-too-small', { ...asked, least: cellsNeeded(options) });
  }
}
