import type { Pilot } from '../play/pilot.ts';
import type { Camera } from './camera.ts';
import { distance, headingTo, type Point, turnBetween } from './geometry.ts';
import type { Stroke } from './gestures.ts';

/** Pixels of travel that make a swipe, and then each further turn made without lifting the finger. */
const SWIPE = 18;
const NEXT_SWIPE = 34;
/** In degrees. A thumb's natural arc is no turn. */
const LEAST_TURN = 55;

/** Runs to the next junction, once for each leg of the stroke. */
export function swipeStroke(pilot: Pilot, start: Point, tap: () => void): Stroke {
  let from = start;
  let heading: number | undefined;
  let corner = false;
  return {
    move(to) {
      if (distance(from, to) < (heading === undefined ? SWIPE : corner ? SWIPE : NEXT_SWIPE)) return;
      const leg = headingTo(from, to);
      from = to;
      const turned = heading !== undefined && turnBetween(heading, leg) > LEAST_TURN;
      // The leg that holds the corner points between the two ways, so the one after it decides.
      if (heading === undefined || (turned && corner)) {
        heading = leg;
        pilot.steer(leg, true);
      }
      corner = turned && !corner;
    },
    end: (tapped) => tapped && tap(),
  };
}

/** Leads the player along under the finger, until a portal takes them from it. */
export function dragStroke(pilot: Pilot, camera: Camera, start: Point, tap: () => void, done: () => void): Stroke {
  let from = start;
  let holding = true;
  return {
    move(to) {
      // A fast finger is reported in leaps; each half cell of the leap is followed.
      const steps = Math.ceil((2 * distance(from, to)) / camera.scale);
      for (let step = 1; holding && step <= steps; step++) {
        const at = { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps };
        holding = pilot.dragTo(camera.toPlane(at), camera.scale);
      }
      from = to;
      if (!holding) done();
    },
    end(tapped) {
      done();
      if (tapped) tap();
    },
  };
}
