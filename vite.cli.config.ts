import { defineConfig } from 'vite';
import { lightBuiltins } from './scripts/light-builtins.ts';

// The CLI is bundled because Node takes longer to load many small modules than a small maze takes to make.
export default defineConfig({
  publicDir: false,
  plugins: [lightBuiltins(['node:fs', 'node:process', 'node:util'])],
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node26',
    minify: true,
    rolldownOptions: { output: { topLevelVar: false } },
  },
  ssr: { noExternal: ['commander'] },
});
