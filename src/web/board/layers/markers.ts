import './motions.css';
import { centreOf } from '../../../maze/places.ts';
import type { Layer, Show } from '../layer.ts';

const PIN = 'M0 .8C-.4 .3-.62 0-.62-.32A.62 .62 0 1 1 .62-.32C.62 0 .4 .3 0 .8Z';

/** Pins that players have put on cells. */
export default function markers({ screen, game }: Show): Layer {
  return {
    sprites: () =>
      (screen.props.markers ?? []).map(({ cell, colour = screen.scenery.look.goal }) => ({
        id: `${cell} ${colour}`,
        at: centreOf(game.maze, cell),
        radius: screen.scenery.room,
        motion: 'spring',
        paint(pen) {
          pen.line('#ffffff', 0.24, PIN);
          pen.fill(colour, PIN);
          pen.dot('#ffffff', 0, -0.32, 0.24);
        },
      })),
  };
}
