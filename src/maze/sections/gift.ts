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

/** The note's UTF-16 units: a 0 and seven bits for ASCII, else a 1 and sixteen. UTF-8 would give Chinese 24. */
export const note: Section = {
  tag: 'N',
  applies: (maze) => Boolean(maze.note),
  write({ note = '' }, writer) {
    for (let at = 0; at < note.length; at++) {
      const unit = note.charCodeAt(at);
      writer.bits(unit * 2 + +(unit > 127), unit > 127 ? 17 : 8);
    }
  },
  read(maze, reader) {
    maze.note = '';
    while (reader.bitsLeft >= 8) maze.note += String.fromCharCode(reader.bits(reader.bits(1) ? 16 : 7));
  },
};
