import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { commands } from './commands.ts';
import { reportFailure } from './failure.ts';

const program = new Command('migong')
  .description('Make, draw, solve, print and play mazes.')
  .version(manifest.version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'migong:')) });
for (const { register } of commands) register(program);

let running = program;
program.hook('preAction', (_, command) => {
  running = command;
});

// The reader has gone, as `head` does once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? 0 : reportFailure(error, running));
});

// No top-level await: lazy chunks import from this module, and would wait for it for ever.
program.parseAsync().catch((error) => {
  process.exitCode = reportFailure(error, running);
});
