import './motions.css';
import { DOWN, UP } from '../../../grid/square.ts';
import { paintArrow, paintStairs } from '../art/stairs.ts';
import { ahead } from '../geometry.ts';
import type { Layer, Show } from '../layer.ts';
import type { Sprite } from '../sprite.ts';

/** The stairs. A player who stands on one hides it, so an arrow beside them shows the way that takes it. */
export default function stairs({ screen, game, player }: Show): Layer {
  const { open, grid } = game.maze;
  const arrow = (turn: number): Sprite => ({
    id: String(turn),
    at: ahead(player.at, turn, 0.62),
    radius: 0.24,
    paint: paintArrow,
    turn,
    motion: 'flow',
  });
  return {
    marks({ area }) {
      let found = 0;
      screen.scenery.forEachCell(area, (cell) => (found |= open[cell] & grid.layout.stairs));
      return found !== 0;
    },
    paint: (context, window) => paintStairs(context, screen.scenery, window),
    sprites() {
      const here = player.way.length > 0 || screen.props.watching ? 0 : open[player.spot] & grid.layout.stairs;
      return [UP, DOWN].filter((side) => here & (1 << side)).map((side) => arrow(side === UP ? 0 : 180));
    },
  };
}
