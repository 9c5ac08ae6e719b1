// A picture that two fingers zoom and pan, with whatever the page paints over it.
import type { Point } from '../../../../maze/places.ts';
import type { Box } from '../../../../read/border.ts';
import type { Pixel } from '../../../../read/picture/placement.ts';
import { Camera } from '../../../board/camera.ts';
import { fitCanvas } from '../../../board/fit-canvas.ts';
import { frameLoop, watchSize } from '../../../board/frames.ts';
import { panStroke, type Stroke, watchGestures } from '../../../board/gestures.ts';
import { type Overlay, paintOverlay } from './overlay.ts';
import type { Photo } from './photo.ts';

/** What one finger does, in the picture's pixels. With no `drag`, it pans. */
export interface Touch {
  drag?(to: Pixel): void;
  end?(tapped: boolean): void;
}

/** The camera counts in cells, so the picture's longer side is taken for this many. */
const SPAN = 100;

export class PictureStage {
  overlay: () => Overlay = () => ({ corridor: 0, mends: [] });
  press: (at: Pixel) => Touch = () => ({});
  readonly repaint: () => void;
  private readonly camera: Camera;
  private readonly unit: number;

  constructor(canvas: HTMLCanvasElement, { shown, pixels: { width, height } }: Photo, signal: AbortSignal) {
    this.unit = Math.max(width, height) / SPAN;
    const camera = new Camera({ left: 0, top: 0, right: width / this.unit, bottom: height / this.unit });
    this.camera = camera;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.repaint = frameLoop((ms) => {
      const moving = camera.advance(ms);
      fitCanvas(context, camera.width, camera.height);
      const { x, y } = camera.toScreen({ x: 0, y: 0 });
      context.translate(x, y);
      context.scale(this.scale, this.scale);
      context.imageSmoothingEnabled = this.scale < 3;
      // Clear pixels need a ground against which both dark and light walls show.
      context.fillStyle = '#b9bcc6';
      context.fillRect(0, 0, width, height);
      context.drawImage(shown, 0, 0, width, height);
      paintOverlay(context, this.overlay(), this.scale);
      canvas.dataset.view = [x, y, this.scale].join();
      return moving;
    }, signal);
    const resized = (): void => {
      camera.resize(canvas.clientWidth, canvas.clientHeight);
      camera.aimAt(camera.aim);
      camera.arrive();
      this.repaint();
    };
    camera.aim.scale = 0;
    watchSize([canvas], resized, signal);
    watchGestures(canvas, camera, (at) => this.stroke(at), this.repaint, signal);
  }

  /** Pixels of the screen to one of the picture's. */
  get scale(): number {
    return this.camera.scale / this.unit;
  }

  private stroke(start: Point): Stroke {
    const pixelOf = (point: Point): Pixel => {
      const { x, y } = this.camera.toPlane(point);
      return [Math.floor(x * this.unit), Math.floor(y * this.unit)];
    };
    const { drag, end } = this.press(pixelOf(start));
    const pan = panStroke(this.camera, start, this.repaint);
    return {
      move: (to) => {
        if (drag) drag(pixelOf(to));
        else pan.move(to);
        this.repaint();
      },
      end: (how) => end?.(how === 'tapped'),
    };
  }

  /** Fills the stage with a part of the picture. */
  show({ left, top, right, bottom }: Box): void {
    const { camera, unit } = this;
    const scale = 0.88 * unit * Math.min(camera.width / (right - left), camera.height / (bottom - top));
    camera.aimAt({ x: (left + right) / 2 / unit, y: (top + bottom) / 2 / unit, scale });
    camera.arrive();
    this.repaint();
  }

  /** Brings a place well into view, at no less than `scale`. */
  follow([x, y]: Pixel, scale = 0): void {
    const { camera, unit } = this;
    camera.keepInView({ x: x / unit, y: y / unit }, 0.3, Math.max(camera.aim.scale, scale * unit));
    this.repaint();
  }
}
