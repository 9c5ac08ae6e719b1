import type { FormatName } from '../../formats/formats.ts';
import type { WriteOptions } from '../../formats/writer.ts';
import type { Maze } from '../../maze/maze.ts';
import { mazeFile } from './files.ts';
import { canDownload } from './save.ts';

export const PICTURE_FORMATS: FormatName[] = ['png', 'svg', 'pdf'];
export const BLOCK_FORMATS: FormatName[] = ['blocks', 'csv', 'tiled'];

/** A picture's address, the start of a text, or neither. */
export interface Preview {
  picture?: string;
  text?: string;
}

/** A larger maze is only a grey patch in a preview. */
const MOST_PREVIEWED_CELLS = 40_000;
const PREVIEWED_BYTES = 12_000;

/** WeChat saves a long-pressed picture only from a `data:` address, not a `blob:` one. */
function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export async function previewOf(
  maze: Maze,
  format: FormatName,
  options: WriteOptions,
  signal: AbortSignal,
): Promise<Preview> {
  if (maze.grid.size > MOST_PREVIEWED_CELLS && canDownload()) return {};
  if (PICTURE_FORMATS.includes(format) || format === 'html') {
    return { picture: await dataUrl(await mazeFile(maze, format === 'png' ? 'png' : 'svg', options, signal)) };
  }
  const file = await mazeFile(maze, format === 'tiled' ? 'blocks' : format, options, signal);
  return { text: await file.slice(0, PREVIEWED_BYTES).text() };
}
