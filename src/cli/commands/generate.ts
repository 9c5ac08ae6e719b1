import type { Command } from 'commander';
import { gridKinds } from '../../grid/grid.ts';
import { addOutputFlags, numberFlag } from '../flags.ts';

export function register(program: Command): void {
  const command = program
    .command('generate')
    .description('make mazes')
    .optionsGroup('Maze:')
    .option('--size <N|WxH>', 'cells across and down, or rings (default: 20)')
    .option('--grid <name>', `${gridKinds.join(', ')} (default: square)`)
    .option('--algorithm <name>', '(default: kruskal)')
    .option('--seed <text>', 'the same seed gives the same maze')
    .option('--loops <0..1>', 'the share of dead ends to open', numberFlag('loops'))
    .option('--weave', 'let passages cross over and under')
    .option('--straightness <0..1>', 'favour long corridors', numberFlag('straightness'))
    .option('--ends <where>', 'corners, farthest, centre (default: corners)')
    .option('--difficulty <1..10>', '1 suits a child of four, 10 keeps an adult busy', numberFlag('difficulty'));
  addOutputFlags(command).action(async (flags) => (await import('../generate.ts')).generateMazes(flags));
}
