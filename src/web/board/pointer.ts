import type { Point } from '../../maze/places.ts';
import type { Camera } from './camera.ts';
import { ahead, headingTo, holds, middleOf } from './geometry.ts';

const INSET = 28;
/** In degrees. Turning costs the browser far more than sliding. */
const TURN_STEP = 9;

/** Puts an element at the edge of the room, with its top left corner towards a point, for as long as that is out of it. */
export function pointAt(element: HTMLElement, camera: Camera, target?: Point): void {
  const { room } = camera;
  const to = target && camera.toScreen(target);
  const hidden = !to || holds(room, to);
  if (element.hidden !== hidden) element.hidden = hidden;
  if (hidden) return;
  const middle = middleOf(room);
  const heading = headingTo(middle, to);
  const unit = ahead({ x: 0, y: 0 }, heading, 1);
  const reach = Math.min(
    (room.right - middle.x - INSET) / Math.abs(unit.x),
    (room.bottom - middle.y - INSET) / Math.abs(unit.y),
  );
  const { x, y } = ahead(middle, heading, reach);
  const turn = TURN_STEP * Math.round(heading / TURN_STEP) + 45;
  element.style.transform = `translate(${Math.round(x)}px,${Math.round(y)}px) rotate(${turn}deg)`;
  (element.firstElementChild as HTMLElement).style.transform = `rotate(${-turn}deg)`;
}
