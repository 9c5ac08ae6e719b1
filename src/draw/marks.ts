// The marks on the start and the goal differ by shape, so that they survive a black-and-white copier.
import type { Sink } from './sink.ts';

export function drawDot(sink: Sink, x: number, y: number, radius: number): void {
  sink.moveTo(x + radius, y);
  sink.arc(x, y, radius, 0, 2 * Math.PI, false);
  sink.closePath();
}

export function drawStar(sink: Sink, x: number, y: number, radius: number): void {
  for (let corner = 0; corner < 10; corner++) {
    const [reach, angle] = [corner % 2 ? radius * 0.48 : radius, (corner * Math.PI) / 5];
    sink[corner ? 'lineTo' : 'moveTo'](x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  sink.closePath();
}

export function drawRectangle(sink: Sink, left: number, top: number, right: number, bottom: number): void {
  sink.moveTo(left, top);
  sink.lineTo(right, top);
  sink.lineTo(right, bottom);
  sink.lineTo(left, bottom);
  sink.lineTo(left, top);
}
