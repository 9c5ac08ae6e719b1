import type { BitWriter } from '../bit-writer.ts';
import { type BitReader, damagedCode } from '../bits.ts';
import { CROSSING, type Maze } from '../maze.ts';

/** One tagged part of a maze code. What a released tag means never changes: a new layout takes a new tag. */
export interface Section {
  /** One character of the code's alphabet. */
  tag: string;
  /** Whether this maze has anything to put in the section. */
  applies(maze: Maze): boolean;
  write(maze: Maze, writer: BitWriter): void;
  /** Fills in the maze, which holds the sections before this one. Throws `damagedCode` on nonsense. */
  read(maze: Maze, reader: BitReader): void;
}

/** Reads the number of a cell that can hold an end or an item. */
export function readCell(maze: Maze, reader: BitReader): number {
  const cell = reader.number();
  if (!maze.grid.has(cell) || maze.open[cell] & CROSSING) throw damagedCode('it names a cell that is not in the maze');
  return cell;
}
