// Block maps as plain text and as CSV.
import { blockMapOf, checkBlockMap } from './block-map.ts';
import { blockRows } from './block-rows.ts';
import type { Writer } from './writer.ts';

function blockWriter(format: string, symbols: string, separator: string): Writer {
  return {
    check: (plan, options) => checkBlockMap(format, plan, options),
    write(maze, options) {
      const map = blockMapOf(format, maze, options);
      return blockRows(map, { symbols, separator, rowEnd: '\n', markEnds: !map.gapsShowEnds }, options);
    },
  };
}

export const blocksWriter = blockWriter('blocks', '# *SG', '');
export const csvWriter = blockWriter('csv', '10*SG', ',');
