import type { Section } from './section.ts';

/** Says that the route draws a picture. */
export interface Reveal {
  /** The lengths of the route's stretches, from the start: picture, then join, in turn. Joins are drawn faintly. */
  stretches: number[];
}

export const reveal: Section = {
  tag: 'V',
  applies: (maze) => maze.reveal !== undefined,
  write(maze, writer) {
    for (const length of maze.reveal?.stretches ?? []) writer.number(length);
  },
  read(maze, reader) {
    maze.reveal = { stretches: [] };
    while (reader.bitsLeft > 0) maze.reveal.stretches.push(reader.number());
  },
};

/** The note's UTF-8 bytes. */
export const note: Section = {
  tag: 'N',
  applies: (maze) => Boolean(maze.note),
  write(maze, writer) {
    for (const byte of new TextEncoder().encode(maze.note)) writer.bits(byte, 8);
  },
  read(maze, reader) {
    const bytes = Uint8Array.from({ length: reader.bitsLeft >> 3 }, () => reader.bits(8));
    maze.note = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  },
};
