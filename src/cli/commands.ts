import type { Command } from 'commander';

/** Each file in `commands/` declares one command's flags, and loads its work only when it runs. */
export const commands = Object.values(
  import.meta.glob<{ register(program: Command): void }>(['./commands/*.ts', '!**/*.test.ts'], { eager: true }),
);
