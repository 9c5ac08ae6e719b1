import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { generate } from '../generate/generate.ts';
import { gridKinds } from '../grid/grid.ts';
import { drawCell } from './cell.ts';
import { drawGround } from './ground.ts';
import { wholePlane } from './walls.ts';

function filled(draw) {
  const context = createCanvas(400, 400).getContext('2d');
  context.scale(10, 10);
  draw(context);
  context.fill();
  return context.getImageData(0, 0, 400, 400).data;
}

test.each(gridKinds)('the ground of a %s grid covers its cells and nothing else', (kind) => {
  for (const shape of [undefined, 'ring', 'star']) {
    const { grid } = generate({ grid: kind, size: 19, shape });
    const merged = filled((sink) => drawGround(grid, sink, wholePlane(grid.layout)));
    const oneByOne = filled((sink) => {
      for (const cell of grid.sides.keys()) if (grid.has(cell)) drawCell(grid.layout, cell, sink);
    });
    expect(merged.filter((value, at) => Math.abs(value - oneByOne[at]) > 160).length).toBe(0);
  }
});
