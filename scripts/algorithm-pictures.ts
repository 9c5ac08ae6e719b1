// Draws the pictures of docs/algorithms.md: `npx tsx scripts/algorithm-pictures.ts`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { toSvg } from '../src/formats/svg.ts';
import { algorithmNames } from '../src/generate/algorithms.ts';
import { type GenerateOptions, generate } from '../src/generate/generate.ts';

const pictures: Record<string, GenerateOptions> = {
  ...Object.fromEntries(algorithmNames.map((algorithm) => [algorithm, { algorithm }])),
  loops: { loops: 0.7 },
  weave: { weave: true, size: 14 },
  straightness: { straightness: 0.8 },
  farthest: { ends: 'farthest' },
};

const folder = new URL('../docs/pictures/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, options] of Object.entries(pictures)) {
  const maze = generate({ size: 20, seed: 'migong', ...options });
  const cellSize = 200 / maze.grid.layout.width;
  writeFileSync(new URL(`${name}.svg`, folder), toSvg(maze, { cellSize, wallWidth: 1.5, margin: 4, solution: true }));
}
