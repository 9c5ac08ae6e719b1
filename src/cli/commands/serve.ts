import type { Command } from 'commander';
import type { Flags } from '../../server/settings.ts';

export function register(program: Command): void {
  program
    .command('serve')
    .description('serve the game and its API')
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets phones on this network in (default: 127.0.0.1)')
    .option('--port <number>', 'the port, or 0 for any free one (default: $PORT, else 3000)')
    .option(
      '--database <file|postgres://…>',
      'where to keep players, mazes and results (default: $MIGONG_DATABASE_URL, else a file in your data folder)',
    )
    .action(async (flags: Flags) => (await import('../../server/serve.ts')).serve(flags));
}
