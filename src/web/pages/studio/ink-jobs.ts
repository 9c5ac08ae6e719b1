// Text and picture files as shapes. These run in the worker where it has a canvas.
import { revealText } from '../../../generate/reveal/text.ts';
import type { Mask } from '../../../grid/shapes/ink.ts';
import { pictureBitmap, textBitmap } from '../../pictures/bitmaps.ts';

export const inkJobs = {
  text: (text: string, hidden: boolean): Mask =>
    hidden ? revealText(text, textBitmap) : textBitmap(text, { bold: true }),
  picture: async (file: File): Promise<Mask> => pictureBitmap(new Uint8Array(await file.arrayBuffer())),
};
