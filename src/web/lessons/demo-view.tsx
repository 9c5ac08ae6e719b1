import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { piecesOf } from '../../game/pieces.ts';
import { centreOf } from '../../maze/places.ts';
import { itemSprites } from '../board/art/items.ts';
import { ahead, between, distance, headingTo } from '../board/geometry.ts';
import { MazeView } from '../board/maze-view.tsx';
import { boardBusy } from '../board/parts.ts';
import { Pen } from '../board/pen.ts';
import { headingOf } from '../board/steering.ts';
import type { Overlay } from '../board/view.ts';
import { paintCharacter } from '../characters/character.ts';
import { gazeOf } from '../characters/face.ts';
import { ownCharacter } from '../characters/own.ts';
import { settings } from '../store/settings.ts';
import { reducedMotion } from '../theme.ts';
import { type Demo, demoOf } from './demos.ts';
import { filmOf } from './film.ts';

/** It then rests, until it is tapped. */
const SHOWINGS = 3;
const LONGEST_FRAME = 100;
const ROOM = 0.4;

function overlayOf(demo: Demo): Overlay {
  const { maze } = demo;
  const { game, shots } = filmOf(demo);
  const length = shots.reduce((sum, { ms }) => sum + ms, 0);
  let [elapsed, last] = [0, 0];
  return (context, frame) => {
    // It holds still while the player moves, and then goes on from where it was.
    elapsed = frame.elapsed < last ? 0 : elapsed + Math.min(frame.elapsed - last, LONGEST_FRAME);
    last = frame.elapsed;
    const playing = elapsed < SHOWINGS * length && !reducedMotion.value;
    let [left, index] = [playing ? elapsed % length : 0, 0];
    for (; left >= shots[index].ms; index++) left -= shots[index].ms;
    const { from, to, side, before, after, ms, partner } = shots[index];
    const share = Math.min(1, left / Math.min(ms, 300));
    const [start, end] = [centreOf(maze, from), centreOf(maze, to)];
    const heading = from !== to ? headingTo(start, end) : side < 0 ? 90 : headingOf(maze, from, side);
    const bump = from === to && side >= 0 ? 0.25 * Math.sin(Math.PI * share) : 0;
    // A portal or a stair is no walk.
    const at =
      distance(start, end) > 1.5 ? (share < 0.5 ? start : end) : ahead(between(start, end, share), heading, bump);
    const pen = new Pen(context);
    const arrived = share >= 0.8;
    const course = { ...game.course, partner: () => partner?.[Number(arrived)] };
    for (const piece of piecesOf(course, arrived ? after : before)) {
      for (const sprite of itemSprites({ maze, room: ROOM }, piece)) {
        if (sprite.motion !== 'sink') pen.at(sprite.at.x, sprite.at.y, sprite.radius, sprite.paint, sprite.turn);
      }
    }
    if (maze.rules?.sight) {
      const light = context.createRadialGradient(at.x, at.y, 0.7, at.x, at.y, 1.5);
      light.addColorStop(0, '#0b0d1600');
      light.addColorStop(1, '#0b0d16');
      context.fillStyle = light;
      context.fillRect(0, 0, maze.grid.layout.planeWidth, maze.grid.layout.planeHeight);
    }
    if (maze.rules?.seconds) {
      const { planeWidth, planeHeight } = maze.grid.layout;
      pen.box('#e0452f', 0, planeHeight / 2 - 0.1, planeWidth * (1 - (index + left / ms) / shots.length), 0.2);
    }
    const mood = before.state === 'won' ? 'glad' : 'calm';
    if (partner) {
      const there = between(centreOf(maze, partner[0]), centreOf(maze, partner[1]), share);
      const friend = ownCharacter({ character: settings.value.character === 'penguin' ? 'cat' : 'penguin' });
      pen.at(there.x, there.y, ROOM, () => paintCharacter(pen, friend, gazeOf(270), mood));
      // They end side by side.
      at.x = Math.min(at.x, there.x - 1.6 * ROOM);
    }
    pen.at(at.x, at.y, ROOM, () => paintCharacter(pen, ownCharacter({}), gazeOf(heading), mood));
    return playing && !boardBusy.peek();
  };
}

/** A lesson's tiny maze, playing itself. */
export function DemoView({ name, label }: { name: string; label: string }): VNode | null {
  const [showing, setShowing] = useState(0);
  const view = useMemo(() => {
    const demo = demoOf(name);
    return (
      demo && { maze: { ...demo.maze, items: undefined }, over: overlayOf(demo), ends: demo.partner === undefined }
    );
  }, []);
  void boardBusy.value;
  if (!view) return null;
  return (
    <button type="button" class="lesson-demo" data-lesson={name} onClick={() => setShowing(showing + 1)}>
      <MazeView key={showing} {...view} label={label} interactive={false} />
    </button>
  );
}
