// A maze's walls on a plain page, for a test to paint under and over, and what the reader makes of it.
import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { drawWalls } from '../../draw/walls.ts';
import type { Maze } from '../../maze/maze.ts';
import { solvePicture } from '../../node/read.ts';
import type { Pixel } from './placement.ts';
import { faultOf } from './scenes.testing.ts';

/** Paints in cells, from the maze's top left corner. */
type Painter = (context: SKRSContext2D) => void;

interface Style {
  paper?: string;
  ink?: string;
  /** In cells. */
  wall?: number;
  /** Whether to add a photo's grain. */
  grainy?: boolean;
  /** In pixels, at the sides and at the ends. */
  margins?: Pixel;
  under?: Painter;
  over?: Painter;
}

const PITCH = 30;

export function middleOfCell({ grid: { layout } }: Maze, cell: number): Pixel {
  return [layout.centreX(cell), layout.centreY(cell)];
}

export function disc(context: SKRSContext2D, [x, y]: Pixel, radius: number, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 7);
  context.fill();
}

export function sketchOf(maze: Maze, style: Style = {}) {
  const { paper = 'white', ink = 'black', wall = 0.1, grainy, margins = [50, 50], under, over } = style;
  const [left, top] = margins;
  const { layout } = maze.grid;
  const [width, height] = [layout.planeWidth, layout.planeHeight].map((side, axis) =>
    Math.ceil(side * PITCH + 2 * margins[axis]),
  );
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fillStyle = paper;
  context.fillRect(0, 0, width, height);
  context.setTransform(PITCH, 0, 0, PITCH, left, top);
  under?.(context);
  Object.assign(context, { strokeStyle: ink, lineWidth: wall, lineCap: 'square' });
  context.beginPath();
  drawWalls(maze, context);
  context.stroke();
  over?.(context);
  const image = context.getImageData(0, 0, width, height);
  for (let at = 1; grainy && at < image.data.length; at += 4) image.data[at] -= ((at * at) % 1009) % 5;
  context.putImageData(image, 0, 0);
  const file = canvas.toBuffer('image/png');
  const cellAt = ([x, y]: Pixel): number => layout.cellUnder((x - left) / PITCH, (y - top) / PITCH);

  /** `right`, `declines`, or what is wrong. Taps are in cells. */
  return async (...taps: Pixel[]): Promise<string> => {
    const [fromPixel, toPixel] = taps.map(([x, y]): Pixel => [left + x * PITCH, top + y * PITCH]);
    const reading = await solvePicture(file, { fromPixel, toPixel }).catch((error) => {
      if (error.code !== 'no-way-seen') throw error;
    });
    if (!reading || reading.unclearEnds) return 'declines';
    return reading.path ? (faultOf({ maze, cellAt }, reading.path) ?? 'right') : 'it has no route';
  };
}
