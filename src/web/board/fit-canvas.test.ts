import { expect, test, vi } from 'vitest';
import { fitCanvas } from './fit-canvas.ts';

function fitted(width, height, ratio) {
  vi.stubGlobal('devicePixelRatio', ratio);
  const context = { canvas: {}, setTransform() {}, clearRect() {} };
  fitCanvas(context, width, height);
  return context.canvas;
}

test('a canvas has a pixel for each of the screen, up to the most that older iOS will paint', () => {
  expect(fitted(390, 600, 3)).toEqual({ width: 1170, height: 1800 });
  const { width, height } = fitted(2732, 2048, 3);
  expect(width * height).toBeLessThanOrEqual(4096 * 4096);
  expect(width / height).toBeCloseTo(2732 / 2048);
});
