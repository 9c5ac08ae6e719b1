import type { Sink } from '../sink.ts';

/** The part of a 2D context that turns text and pictures into pixels. The page's and Node's both fit. */
export interface InkCanvas<Picture = never> extends Sink {
  font: string;
  direction: string;
  textAlign: string;
  lineJoin: string;
  lineWidth: number;
  imageSmoothingQuality: string;
  beginPath(): void;
  fill(): void;
  clearRect(x: number, y: number, width: number, height: number): void;
  measureText(text: string): { width: number };
  fillText(text: string, x: number, y: number): void;
  strokeText(text: string, x: number, y: number): void;
  drawImage(picture: Picture, x: number, y: number, width: number, height: number): void;
  getImageData(x: number, y: number, width: number, height: number): { data: Uint8ClampedArray };
}

export type NewCanvas<Picture = never> = (width: number, height: number) => InkCanvas<Picture>;
