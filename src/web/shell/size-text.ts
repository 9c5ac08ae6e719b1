import type { Layout } from '../../grid/layout.ts';
import { settings } from '../store/settings.ts';
import { mazeText as t } from '../strings/maze.ts';

/** A size in cells, and under the Blocks look in blocks too: there each wall is a block of its own. */
export function sizeText({ kind, width, height }: Pick<Layout, 'kind' | 'width' | 'height'>): string {
  if (kind === 'polar') return t.rings(width);
  const inBlocks = kind === 'square' && settings.value.look === 'blocks';
  return t.cells(width, height) + (inBlocks ? ` · ${t.blocks(2 * width + 1, 2 * height + 1)}` : '');
}
