import { once } from '../../../maze/once.ts';
import { centreOf } from '../../../maze/places.ts';
import { endSprites } from '../art/ends.ts';
import { distance } from '../geometry.ts';
import type { Layer, Show } from '../layer.ts';

const endsIn = once(endSprites);

/** The start and the goals. A world's goal is held aloft by whoever reaches it. */
export default function ends(show: Show): Layer {
  const { screen, game } = show;
  return {
    sprites() {
      const sprites = endsIn(screen.scenery);
      if (show.shown.state !== 'won' || !screen.scenery.look.place) return sprites;
      const won = centreOf(game.maze, show.shown.spot);
      return sprites.map((sprite) =>
        distance(sprite.at, won) ? sprite : { ...sprite, transform: 'translateY(-66%)' },
      );
    },
  };
}
