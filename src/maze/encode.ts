// Apart from code.ts, since the first screen only reads codes.
import { gridKinds } from '../grid/grid.ts';
import { BitWriter } from './bit-writer.ts';
import { MAGIC, SECTIONS, VERSION } from './code.ts';
import { hashDigits } from './hash.ts';
import type { Maze } from './maze.ts';
import { SHAPE_TAG, writeShape } from './sections/shape.ts';

function written(write: (writer: BitWriter) => void): string {
  const writer = new BitWriter();
  write(writer);
  return writer.finish();
}

function numbers(...values: number[]): string {
  return written((writer) => {
    for (const value of values) writer.number(value);
  });
}

/** The maze as URL-safe text that holds its walls, so that it needs no generator to open. */
export function encode(maze: Maze): string {
  const { kind, width, height } = maze.grid.layout;
  let body = numbers(gridKinds.indexOf(kind), width, height);
  const add = (tag: string, content: string): void => {
    body += tag + numbers(content.length) + content;
  };
  if (maze.grid.shaped)
    add(
      SHAPE_TAG,
      written((writer) => writeShape(maze.grid, writer)),
    );
  for (const section of SECTIONS) {
    if (section.applies(maze))
      add(
        section.tag,
        written((writer) => section.write(maze, writer)),
      );
  }
  const signed = MAGIC + VERSION + numbers(body.length) + body;
  return signed + hashDigits(signed);
}
