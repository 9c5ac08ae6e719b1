import './motions.css';
import './others.css';
import { characterNamed } from '../../characters/characters.ts';
import type { Other } from '../../play/surroundings.ts';
import { stroke } from '../brush.ts';
import { figure } from '../figure.ts';
import type { Layer, Show } from '../layer.ts';
import type { Pen } from '../pen.ts';
import type { Art, Sprite } from '../sprite.ts';
import { Trail } from '../trail.ts';
import { Walker } from '../walker.ts';

const GHOST_COLOUR = '#7d87b5';
const BUBBLE = 'M-.24 .92A.95 .95 0 1 1 .24 .92L0 1.26Z';

interface Seen {
  other: Other;
  walker: Walker;
  trail?: Trail;
}

/** Everyone else in the maze: ghosts, challengers and live friends alike. */
export default function others(show: Show): Layer {
  const { screen, game } = show;
  const { session } = screen;
  let all: Seen[] = [];
  const meet = (): void => {
    const before = new Map(all.map((seen) => [seen.other.id, seen]));
    all = session.others.map((other) => {
      const known = before.get(other.id);
      const same = known?.other.trail === other.trail;
      const trail = same ? known?.trail : other.trail && new Trail(game.course, [...other.trail]);
      return { other, trail, walker: known?.walker ?? new Walker(game.course, other.spotAt(session.clock.ms)) };
    });
    const trails = (some: Seen[]): Trail[] => some.flatMap(({ trail }) => trail ?? []);
    const [old, fresh] = [trails([...before.values()]), trails(all)];
    if (old.length !== fresh.length || old.some((trail, at) => trail !== fresh[at])) screen.spoil();
  };
  const colourOf = ({ colour, character }: Other): string =>
    colour ?? (character ? characterNamed(character).colour : GHOST_COLOUR);
  meet();
  return {
    react: ({ kind }) => kind === 'others' && meet(),
    advance(ms) {
      const { ms: clock, running } = session.clock;
      const moving = all.filter(({ other, walker }) => {
        walker.headFor(other.spotAt(clock));
        return walker.advance(show.still ? Infinity : ms) || (running && clock < other.until);
      });
      return moving.length > 0;
    },
    marks: () => all.some(({ trail }) => trail),
    paint(context, { area, scale }) {
      const width = Math.max(screen.scenery.room * 0.25, 1 / scale);
      context.globalAlpha = 0.5;
      for (const { other, trail } of all)
        if (trail) stroke(context, colourOf(other), width, () => trail.draw(context, area));
      context.globalAlpha = 1;
    },
    sprites: () => [
      // A win is the player's own moment, and a recording has nothing more to show.
      ...all
        .filter(({ other }) => other.live || show.shown.state !== 'won')
        .map(({ other, walker }) => ({
          ...figure(screen.scenery, walker, { character: characterNamed(other.character), colour: colourOf(other) }),
          id: other.id,
          opacity: other.live ? 1 : 0.5,
          label: other.bubble ? undefined : other.name,
        })),
      ...all.flatMap(({ other, walker }) => bubbleOver(walker, other.id, other.bubble)),
      ...bubbleOver(show.player, '', screen.props.bubble),
    ],
  };
}

function bubbleOver({ at }: Walker, owner: string, sign?: Art): Sprite[] {
  if (!sign) return [];
  const paint = (pen: Pen): void => {
    pen.soft('#23263a55', 0.07, BUBBLE);
    pen.soft('#ffffff', 0.02, BUBBLE);
    pen.at(0, 0, 0.66, sign.paint);
  };
  return [
    { id: `${owner} says ${sign.pose}`, at, transform: 'translateY(-58%)', radius: 0.65, motion: 'spring', paint },
  ];
}
