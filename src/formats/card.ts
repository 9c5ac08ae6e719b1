// A gift's card: a QR code on a maze that has nothing to do with the gift, so that the card spoils nothing.
import { encode } from 'uqr';
import { drawRuns } from '../draw/blocks.ts';
import type { Sink } from '../draw/sink.ts';
import { drawWalls } from '../draw/walls.ts';
import { backtracker } from '../generate/backtracker.ts';
import { plainMaze } from '../generate/carve.ts';
import { Grid } from '../grid/grid.ts';
import { SquareLayout } from '../grid/square.ts';
import { MazeError } from '../maze/error.ts';

/** The part of a 2D context that a card needs. The page's and Node's both fit. */
export interface CardCanvas extends Sink {
  fillStyle: unknown;
  strokeStyle: unknown;
  font: string;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  textAlign: string;
  setTransform(across: number, b: number, c: number, down: number, left: number, top: number): void;
  beginPath(): void;
  fill(): void;
  stroke(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  strokeRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number, maxWidth: number): void;
}

const WORDS = {
  en: ['A maze for you', 'Something is waiting at the goal', 'Scan or long-press to play'],
  zh: ['送你一座迷宫', '走到终点，有个惊喜在等你', '长按或扫描二维码，开始走迷宫'],
};

/** A QR code holds a little more, but is then too fine for a phone to read off another's screen. */
export const MAX_CARD_LINK = 2400;
/** Pixels to a module: even, and enough to survive a chat app that halves the picture. */
const LEAST_MODULE = 8;
const LEAST_QR_SIDE = 720;
/** The card is laid out in the cells of its own maze. */
const [ACROSS, DOWN, QR_SIDE, QR_TOP] = [24, 33, 18, 10];
const [NIGHT, WALL, GOLD, PALE] = ['#1b1a36', '#3a3768', '#ffd479', '#e6def5'];

export interface CardOptions<Canvas> {
  language: keyof typeof WORDS;
  /** A CSS font family. */
  family: string;
  newCanvas: (width: number, height: number) => Canvas;
}

function paintPanel(canvas: CardCanvas, colour: string, ...box: [number, number, number, number]): void {
  canvas.fillStyle = canvas.strokeStyle = colour;
  canvas.lineWidth = 1;
  canvas.fillRect(...box);
  canvas.strokeRect(...box);
}

/** Draws the card for a link on a new canvas. A link too long for a QR code throws a `MazeError`. */
export function drawCard<Canvas extends CardCanvas>(link: string, options: CardOptions<Canvas>): Canvas {
  if (link.length > MAX_CARD_LINK) {
    const sizes = `its link has ${link.length} characters, and a QR code takes ${MAX_CARD_LINK}`;
    throw new MazeError('limit', `this gift is too large for a card: ${sizes}; shorten it, or send an .html file`);
  }
  const qr = encode(link, { ecc: 'L', boostEcc: true, border: 3 });
  const module = Math.max(LEAST_MODULE, 2 * Math.ceil(LEAST_QR_SIDE / 2 / qr.size));
  const cell = (module * qr.size) / QR_SIDE;
  const canvas = options.newCanvas(2 * Math.floor((ACROSS * cell) / 2), 2 * Math.floor((DOWN * cell) / 2));
  canvas.setTransform(cell, 0, 0, cell, 0, 0);
  canvas.lineCap = canvas.lineJoin = 'round';
  paintPanel(canvas, NIGHT, 0, 0, ACROSS, DOWN);
  canvas.beginPath();
  drawWalls(plainMaze(backtracker, new Grid(new SquareLayout(ACROSS, DOWN)), 'card'), canvas);
  Object.assign(canvas, { strokeStyle: WALL, lineWidth: 0.14 }).stroke();
  const left = (ACROSS - QR_SIDE) / 2;
  paintPanel(canvas, NIGHT, left - 0.4, 2.6, QR_SIDE + 0.8, DOWN - 4.2);
  paintPanel(canvas, '#fff', left, QR_TOP, QR_SIDE, QR_SIDE);
  canvas.setTransform(1, 0, 0, 1, 0, 0);
  canvas.textAlign = 'center';
  const lines: [size: number, baseline: number, colour: string][] = [
    [2.3, 5.9, GOLD],
    [1, 8, PALE],
    [0.85, 30.4, PALE],
  ];
  lines.forEach(([size, baseline, colour], line) => {
    Object.assign(canvas, { font: `${size * cell}px ${options.family}`, fillStyle: colour });
    canvas.fillText(WORDS[options.language][line], (ACROSS / 2) * cell, baseline * cell, QR_SIDE * cell);
  });
  const [qrLeft, qrTop] = [left, QR_TOP].map((cells) => 2 * Math.round((cells * cell) / 2));
  canvas.fillStyle = NIGHT;
  canvas.setTransform(module, 0, 0, module, qrLeft, qrTop);
  canvas.beginPath();
  drawRuns(canvas, qr.size, 0, qr.size, (x, y) => qr.data[y][x]);
  canvas.fill();
  return canvas;
}
