import { type GenerateOptions, generate } from '../generate/generate.ts';
import { parseSize } from '../maze/size.ts';
import type { OutputFlags } from './flags.ts';
import { writeOutput } from './output.ts';

export async function generateMazes({
  size,
  ...flags
}: GenerateOptions & OutputFlags & { size?: string }): Promise<void> {
  await writeOutput(generate({ ...flags, ...(size === undefined ? {} : parseSize(size)) }), flags);
}
