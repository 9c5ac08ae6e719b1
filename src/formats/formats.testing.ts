import { execFileSync } from 'node:child_process';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { streamMaze } from '../node/write.ts';
import { bytesOf } from './bytes.ts';

export const fileOf = async (maze, format, options) => Buffer.from(await bytesOf(streamMaze(maze, format, options)));

export const textOf = async (maze, format, options) => (await fileOf(maze, format, options)).toString();

/** Runs one of Poppler's programs on a PDF. */
export const poppler = (program, pdf, ...args) => execFileSync(program, args, { input: pdf, maxBuffer: 2 ** 28 });

export const pageAsPng = (pdf, page, dpi) =>
  poppler('pdftoppm', pdf, '-png', '-r', `${dpi}`, '-f', `${page}`, '-l', `${page}`, '-');

/** A PNG or SVG file as Skia draws it. */
export async function pixelsOf(file) {
  const image = await loadImage(file);
  const { width, height } = image;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const at = (x, y) => {
    const start = (Math.floor(y) * width + Math.floor(x)) * 4;
    return [...data.subarray(start, start + 4)];
  };
  const hex = (x, y) => `#${Buffer.from(at(x, y).slice(0, 3)).toString('hex')}`;
  return { width, height, data, at, hex };
}
