import { type Character, paintCharacter } from '../characters/character.ts';
import { gazeOf, type Mood, paintEyes } from '../characters/face.ts';
import type { Pen } from './pen.ts';
import type { Scenery } from './scenery.ts';
import type { Sprite } from './sprite.ts';
import type { Walker } from './walker.ts';

/** In degrees, at a full run. */
const LEAN = 16;
/** In cells from its stop, it straightens up. Until then its slant holds, so the browser need only slide it. */
const BRAKING = 0.4;
/** A character stands a little taller than the walls, and never shrinks with a small cell past this radius. */
const [SIZE, LEAST_ROOM] = [1.12, 0.25];

interface Bearing {
  /** In a world the player is a character, and in the plain looks a block of this colour. */
  character: Character;
  colour: string;
  gaze?: number;
  mood?: Mood;
  /** From 0 to 1, against a wall ahead. */
  squash?: number;
}

/** A player, whether this one or another, as a sprite. */
export function figure({ look, room }: Scenery, walker: Walker, bearing: Bearing): Sprite {
  const { at, size, way, progress } = walker;
  const heading = gazeOf(walker.heading);
  const { character, colour, mood = 'calm', squash = 0 } = bearing;
  const gaze = gazeOf(bearing.gaze ?? heading);
  if (!look.place) {
    const paint = (pen: Pen): void => {
      if (look.soft) {
        pen.soft(colour, 0.46, 'M-.38-.38H.38V.38H-.38Z');
        paintEyes(pen, gaze);
      } else pen.box(colour, -0.76, -0.76, 1.52, 1.52);
    };
    return { id: 'player', at, radius: room, paint, pose: `${gaze} ${colour}`, transform: `scale(${size})` };
  }
  const pace = Math.min(1, (way.length - progress) / BRAKING);
  const lean = LEAN * pace * Math.sin((heading * Math.PI) / 180);
  const long = 1 + 0.12 * pace - 0.18 * squash;
  return {
    id: 'player',
    at,
    radius: SIZE * Math.max(room, LEAST_ROOM),
    paint: (pen) => paintCharacter(pen, character, gaze, mood),
    pose: `${gaze} ${mood} ${character.colour}`,
    motion: mood === 'glad' ? 'cheer' : 'breathe',
    transform: `rotate(${heading}deg) scale(${size / long},${size * long}) rotate(${lean - heading}deg)`,
  };
}
