import { type Command, CommanderError } from 'commander';
import { MazeError } from '../maze/error.ts';

const [NO_ROUTE, BAD_INPUT, BUG] = [1, 2, 70];

/** Ends a command with exit code 1. */
export class NoRoute extends Error {
  constructor(message = 'there is no route from the start to the goal') {
    super(message);
  }
}

/** Says something to the person at the terminal, out of the way of the results. */
export function tell(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** The library names its options in camel case; here they were typed as flags. */
function withFlag({ message, option }: MazeError, command: Command): string {
  const flag = command.options.find((candidate) => candidate.attributeName() === option)?.long;
  return option && flag && message.startsWith(option) ? flag + message.slice(option.length) : message;
}

/** Prints why a command failed and returns its exit code. Only a bug shows a stack. */
export function reportFailure(error: unknown, command: Command): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  const refusedBySystem = error instanceof Error && 'syscall' in error;
  if (!(error instanceof MazeError || error instanceof NoRoute || refusedBySystem)) {
    console.error(error);
    return BUG;
  }
  const message = error instanceof MazeError ? withFlag(error, command) : error.message;
  // Messages quote what was typed, which may hold line breaks or terminal escapes.
  tell(`migong: ${message.replace(/\p{Cc}+/gu, ' ')}`);
  return error instanceof NoRoute ? NO_ROUTE : BAD_INPUT;
}
