import type { Command } from 'commander';
import { addOutputFlags } from '../flags.ts';
import { addInput, readInput } from '../input.ts';
import { chosenFormat, writeOutput } from '../output.ts';

export function register(program: Command): void {
  const command = addInput(program.command('draw').description('write an existing maze in another format'));
  addOutputFlags(command).action(async (source, flags) => {
    const needEnds = chosenFormat(flags) === 'html' || Boolean(flags.solution);
    await writeOutput((await readInput(source, flags, { needEnds })).maze, flags);
  });
}
