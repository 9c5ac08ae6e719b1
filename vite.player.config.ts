import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { forBrowsers } from './scripts/browsers/list.ts';

/** A file has no stars to count, no other players and no chunks to preload. Counting stars would bring in every level. */
const STAND_INS = {
  '/characters/new-character.tsx': 'export const NewCharacter = () => null;',
  '/board/layers/others.ts': 'export default () => ({});',
  '/board/layers/markers.ts': 'export default () => ({});',
  // A gift brings its own world, and any other maze can stand in the garden.
  '/worlds/worlds.ts': `import garden from './garden.ts';
    export const worlds = { garden: async () => ({ default: garden }) };
    export const worldFor = () => 'garden';`,
  'vite/preload-helper.js': 'export const __vitePreload = (load) => load();',
};

const leaveOut: Plugin = {
  name: 'leave-out',
  enforce: 'pre',
  load: (id) => Object.entries(STAND_INS).find(([file]) => id.endsWith(file))?.[1],
};

// The one-file player has an entry of its own, because the plugin inlines all that an entry can reach, lazy or not.
export default defineConfig({
  root: 'src/web/player',
  plugins: [leaveOut, viteSingleFile()],
  define: forBrowsers.define,
  build: {
    outDir: '../../../dist/player',
    emptyOutDir: true,
    modulePreload: false,
    ...forBrowsers.build,
    rolldownOptions: { input: 'src/web/player/player.html' },
  },
});
