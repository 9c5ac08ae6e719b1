import { sideCounts } from '../grid/grid.ts';

export function deadEndShare(maze) {
  return maze.open.filter((open) => sideCounts[open] === 1).length / maze.grid.countCells();
}

/** How often each maze came up in `count` draws. */
export function tally(count, make) {
  const counts = new Map();
  for (let seed = 0; seed < count; seed++) {
    const key = make(seed).open.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** Chi-squared against equal odds. */
export function unevenness(counts) {
  const expected = [...counts.values()].reduce((sum, count) => sum + count) / counts.size;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

/** Chi-squared for two tallies of equal size. */
export function difference(one, other) {
  return [...new Set([...one.keys(), ...other.keys()])].reduce((sum, key) => {
    const [a, b] = [one.get(key) ?? 0, other.get(key) ?? 0];
    return sum + (a - b) ** 2 / (a + b);
  }, 0);
}

/** Chi-squared with 191 degrees of freedom passes this one time in a thousand. */
export const CHI_SQUARED_191 = 257.1;
