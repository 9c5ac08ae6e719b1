/** Older iOS leaves a canvas blank if it has more pixels than 4096 by 4096. */
const MOST_PIXELS = 16_000_000;

/** Clears a canvas and sets it up in CSS pixels, as sharp as the screen and the cap on its size allow. */
export function fitCanvas(context: CanvasRenderingContext2D, width: number, height: number): void {
  const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
  const { canvas } = context;
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
}
