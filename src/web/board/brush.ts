type Context = CanvasRenderingContext2D;

export function fill(context: Context, colour: string | CanvasGradient, draw: () => void): void {
  context.beginPath();
  draw();
  context.fillStyle = colour;
  context.fill();
}

/** Without `draw`, strokes the path last drawn. */
export function stroke(context: Context, colour: string, width: number, draw?: () => void, sharp = false): void {
  if (draw) {
    context.beginPath();
    draw();
  }
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = sharp ? 'square' : 'round';
  context.lineJoin = sharp ? 'miter' : 'round';
  context.stroke();
}
