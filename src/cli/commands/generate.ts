// Unlike the others, this command loads at start-up: for a small maze, finding a dozen
// more files would take longer than all the rest.
import type { Command } from 'commander';
import { addOutputFlags, numberFlag } from '../flags.ts';
import { generateMazes } from '../generate.ts';
import { addMazeFlags } from '../maze-flags.ts';

export function register(program: Command): void {
  const command = program
    .command('generate')
    .description('make mazes')
    .optionsGroup('Maze:')
    .option('--size <N|WxH>', 'cells across and down, or rings (default: 20)')
    .option('--difficulty <1..10>', '1 suits a child of four, 10 keeps an adult busy', numberFlag('difficulty'));
  addMazeFlags(command)
    .option('--reveal <name|picture>', 'the route draws this shape or picture')
    .option('--reveal-text <text>', 'the route writes this text')
    .option('--count <N>', 'make several; with -o maze.svg they are maze-1.svg and so on', numberFlag('count'));
  addOutputFlags(command).action(generateMazes);
}
