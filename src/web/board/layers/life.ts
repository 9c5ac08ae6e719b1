import { covers, grown, holds } from '../geometry.ts';
import type { Layer, Show } from '../layer.ts';
import { Outdoors } from '../outdoors.ts';
import type { Scenery } from '../scenery.ts';
import type { Sprite } from '../sprite.ts';
import type { Window } from '../view.ts';

/** In cells: haunts are found for this much more than the screen shows, so that they last while it slides. */
const AHEAD = 4;
/** In the landscape's units. */
const RADIUS = 0.3;

/** Butterflies, snow and the like, outside the maze. */
export default function life({ screen, game }: Show): Layer {
  let found: (Window & { scenery: Scenery; sprites: Sprite[] }) | undefined;
  const find = ({ area, scale }: Window, scenery: Scenery): Sprite[] => {
    const { place } = scenery.look;
    if (!place) return [];
    const { motion, paint } = place.world.life;
    const outdoors = new Outdoors(game.maze, scenery.bounds, scale);
    return outdoors.haunts(area).map(({ x, y, chance }) => ({
      id: String(chance),
      at: { x, y },
      radius: RADIUS * outdoors.unit,
      outdoors: true,
      motion,
      chance,
      paint: (pen) => paint(pen, chance, place.night),
    }));
  };
  return {
    sprites({ area, scale }) {
      const { scenery } = screen;
      if (found?.scenery !== scenery || found.scale !== scale || !covers(found.area, area)) {
        const window = { area: grown(area, AHEAD), scale };
        found = { ...window, scenery, sprites: find(window, scenery) };
      }
      // Under the bar it would cross the title, and under the dock it would be wasted.
      const { camera } = screen;
      return found.sprites.filter(({ at }) => holds(camera.room, camera.toScreen(at)));
    },
  };
}
