import { createCanvas, GlobalFonts, type Image, loadImage } from '@napi-rs/canvas';
import type { NewCanvas } from '../draw/ink/canvas.ts';
import { drawText, type TextOptions } from '../draw/ink/text.ts';
import { drawPicture, type PictureOptions } from '../formats/picture-ink.ts';
import type { Mask } from '../grid/shapes/ink.ts';
import { fontFile } from './package-files.ts';

export type { PictureOptions, TextOptions };

const BUNDLED_FAMILY = 'Migong';

const newCanvas: NewCanvas<Image> = (width, height) => createCanvas(width, height).getContext('2d');

/** The CSS font family for a canvas: the bundled font, and the system's for what that lacks. */
export function canvasFontFamily(): string {
  if (!GlobalFonts.has(BUNDLED_FAMILY)) GlobalFonts.registerFromPath(fontFile(), BUNDLED_FAMILY);
  return `${BUNDLED_FAMILY}, sans-serif`;
}

/** Text as a bitmap for `shape` or `reveal`. */
export function textBitmap(text: string, options: TextOptions = {}): Mask {
  return drawText(text, options, canvasFontFamily(), newCanvas);
}

/** The bytes of a picture file as a bitmap for `shape` or `reveal`. Dark or opaque is inside. */
export function pictureBitmap(bytes: Uint8Array, options: PictureOptions = {}): Promise<Mask> {
  return drawPicture(bytes, options, loadImage, newCanvas);
}
