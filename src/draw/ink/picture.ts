import type { Mask } from '../../grid/shapes/ink.ts';
import { MazeError } from '../../maze/error.ts';
import { shapeInk } from '../../maze/shape.ts';
import type { NewCanvas } from './canvas.ts';

export interface PictureOptions {
  /** The option that errors name. */
  option?: string;
}

/** A larger picture is shrunk to this: a photo has far more pixels than a maze has cells. */
const LONGEST_SIDE = 1200;

/** The dark or opaque part of a picture file as 0 and 1, trimmed. */
export async function drawPicture<Picture extends { width: number; height: number }>(
  bytes: Uint8Array,
  { option = 'shape' }: PictureOptions,
  decode: (bytes: Uint8Array) => Promise<Picture>,
  newCanvas: NewCanvas<Picture>,
): Promise<Mask> {
  const refusal = (problem: string): MazeError => new MazeError('picture', `${option} picture: ${problem}`, option);
  if (bytes.length === 0) throw refusal('the file is empty');
  const picture = await decode(bytes).catch(() => {
    throw refusal('the file is damaged or is not a picture; use a PNG or JPEG');
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = newCanvas(width, height);
  canvas.imageSmoothingQuality = 'high';
  canvas.drawImage(picture, 0, 0, width, height);
  return shapeInk({ width, height, data: canvas.getImageData(0, 0, width, height).data }, 0, option);
}
