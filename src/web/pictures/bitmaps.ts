import type { NewCanvas } from '../../draw/ink/canvas.ts';
import { drawText, type TextOptions } from '../../draw/ink/text.ts';
import { drawPicture, type PictureOptions } from '../../formats/picture-ink.ts';
import type { Mask } from '../../grid/shapes/ink.ts';

/** The device's own fonts, plain ones with even strokes first. */
const FAMILY = '"PingFang SC", "Noto Sans SC", "Noto Sans CJK SC", "Microsoft YaHei", sans-serif';

const newCanvas: NewCanvas<ImageBitmap> = (width, height) => {
  const canvas =
    'document' in globalThis
      ? Object.assign(document.createElement('canvas'), { width, height })
      : new OffscreenCanvas(width, height);
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
};

/** Text as a bitmap for `shape` or `reveal`. */
export function textBitmap(text: string, options: TextOptions = {}): Mask {
  return drawText(text, options, FAMILY, newCanvas);
}

/** The bytes of a picture file as a bitmap for `shape` or `reveal`. Dark or opaque is inside. */
export function pictureBitmap(bytes: Uint8Array, options: PictureOptions = {}): Promise<Mask> {
  return drawPicture(bytes, options, (checked) => createImageBitmap(new Blob([checked as BlobPart])), newCanvas);
}
