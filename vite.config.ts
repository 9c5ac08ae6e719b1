import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { forBrowsers } from './scripts/browsers/list.ts';
import { printingAssets } from './scripts/printing-assets.ts';
import { offline } from './src/web/offline/plugin.ts';

function copyFiles(): Plugin {
  return {
    name: 'copy-files',
    generateBundle() {
      const player = ['player.html', readFileSync('dist/player/player.html')] as const;
      for (const [fileName, source] of [player, ...printingAssets()])
        this.emitFile({ type: 'asset', fileName, source });
    },
  };
}

/** WebKit runs a worker's entry again when a lazy chunk imports it, so all that the entry imports goes beside it. */
const besideEntry = { name: 'work', tags: ['$initial' as const], test: (id: string) => !id.includes('.worker.ts') };

/** The library for solids asks for this only once it has found itself in Node. */
const external = ['node:module'];

const SHORT_NAME = 'assets/[name]-[hash:7]';

export default defineConfig({
  root: 'src/web',
  base: './',
  appType: 'mpa',
  plugins: [copyFiles(), offline()],
  worker: { format: 'es', rolldownOptions: { external, output: { codeSplitting: { groups: [besideEntry] } } } },
  define: forBrowsers.define,
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    ...forBrowsers.build,
    // The first screen names dozens of files, and hashes do not compress.
    rolldownOptions: {
      external,
      output: { chunkFileNames: `${SHORT_NAME}.js`, assetFileNames: `${SHORT_NAME}[extname]` },
    },
    modulePreload: false,
    // The PDF library is larger than Vite likes, and loads only when it is used.
    chunkSizeWarningLimit: 1000,
  },
});
