import { Block, type BlockMap } from './block-map.ts';
import { ranges, type WriteOptions } from './writer.ts';

const BLOCKS_PER_CHUNK = 1 << 17;

/** How a format spells a block map. No symbol ever needs quoting. */
export interface Spelling {
  /** One character for each `Block`, in order. */
  symbols: string;
  /** One character, or none. */
  separator: string;
  /** What ends every row but the last. */
  rowEnd: string;
  markEnds: boolean;
}

export function* blockRows(map: BlockMap, spelling: Spelling, options: WriteOptions): Generator<string> {
  const { width, height, start, goals } = map;
  const { separator, rowEnd, markEnds } = spelling;
  const symbols = new TextEncoder().encode(spelling.symbols);
  const step = 1 + separator.length;
  const blocks = new Uint8Array(width);
  const line = new Uint8Array(width * step - separator.length).fill(separator.charCodeAt(0));
  const decoder = new TextDecoder();
  for (const [top, bottom] of ranges(height, Math.ceil(BLOCKS_PER_CHUNK / width), options)) {
    let text = '';
    for (let y = top; y < bottom; y++) {
      map.row(y, blocks);
      for (const goal of goals) if (markEnds && goal[1] === y) blocks[goal[0]] = Block.goal;
      if (markEnds && start?.[1] === y) blocks[start[0]] = Block.start;
      for (let x = 0; x < width; x++) line[x * step] = symbols[blocks[x]];
      text += decoder.decode(line) + (y < height - 1 ? rowEnd : '\n');
    }
    yield text;
  }
}
