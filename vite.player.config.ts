import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

// The one-file player has an entry of its own, because the plugin inlines all that an entry can reach, lazy or not.
export default defineConfig({
  root: 'src/web/player',
  plugins: [viteSingleFile()],
  build: {
    outDir: '../../../dist/player',
    emptyOutDir: true,
    modulePreload: false,
    target: ['chrome87', 'safari14.1', 'firefox90'],
    rolldownOptions: { input: 'src/web/player/player.html' },
  },
});
