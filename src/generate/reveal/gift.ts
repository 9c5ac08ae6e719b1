import { MazeError } from '../../maze/error.ts';
import type { Maze } from '../../maze/maze.ts';
import { freshSeed, Random } from '../../maze/random.ts';
import { type Shape, shapeInk, shapeMask } from '../../maze/shape.ts';
import { revealMaze } from './reveal.ts';
import { type DrawText, revealText } from './text.ts';

export interface GiftOptions {
  /** What the route writes. */
  text?: string;
  /** What the route draws instead of text: a shape's name, or a bitmap. */
  picture?: Shape;
  /** Shown after the reveal, exactly as given. */
  note?: string;
  seed?: string | number;
}

export const MAX_GIFT_TEXT = 40;
export const MAX_NOTE = 500;
/** Pixels a side. A named shape is solid, so it makes a long route from few. */
const [SHAPE_PIXELS, PICTURE_PIXELS] = [26, 44];

export function lengthOf(text: string): number {
  return [...text].length;
}

function checkLength(option: string, text: string, most: number, advice: string): void {
  const length = lengthOf(String(text));
  if (length <= most) return;
  throw new MazeError('limit', `${option}: it has ${length} characters, and at most ${most} fit; ${advice}`, option);
}

function fitted(picture: Shape): Shape {
  const { width, height } = shapeInk(picture, 0, 'picture');
  const scale = (typeof picture === 'string' ? SHAPE_PIXELS : PICTURE_PIXELS) / Math.max(width, height);
  return shapeMask(picture, Math.ceil(width * scale), Math.ceil(height * scale), 'picture');
}

/** A maze that takes a few minutes, whose route writes the text or draws the picture, with a note. */
export function makeGift({ text = '', picture, note = '', seed = freshSeed() }: GiftOptions, draw: DrawText): Maze {
  checkLength('text', text, MAX_GIFT_TEXT, 'keep a name or a few words, and put the rest in the note');
  checkLength('note', note, MAX_NOTE, 'shorten it');
  const maze = revealMaze(picture === undefined ? revealText(text, draw) : fitted(picture), {}, new Random(seed));
  if (maze.reveal && picture === undefined) maze.reveal.text = String(text);
  if (note) maze.note = String(note);
  return maze;
}
