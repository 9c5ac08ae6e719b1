import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';

/** Ships one file of the font package, with its licence. It must be WOFF: WOFF2 gives blank text in a PDF. */
function font(): Plugin {
  const files = {
    'fonts/noto-sans-sc.woff': 'files/noto-sans-sc-chinese-simplified-400-normal.woff',
    'fonts/LICENSE.txt': 'LICENSE',
  };
  return {
    name: 'font',
    generateBundle() {
      for (const [fileName, from] of Object.entries(files)) {
        const source = readFileSync(`node_modules/@fontsource/noto-sans-sc/${from}`);
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}

export default defineConfig({
  root: 'src/web',
  base: './',
  appType: 'mpa',
  plugins: [font()],
  worker: { format: 'es' },
  build: { outDir: '../../dist/web', emptyOutDir: true, target: ['chrome87', 'safari14.1', 'firefox90'] },
});
