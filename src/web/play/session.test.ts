import { expect, test } from 'vitest';
import { Game } from '../../game/game.ts';
import { wayFrom } from '../../game/ways.ts';
import { generate } from '../../generate/generate.ts';
import { Pilot } from './pilot.ts';
import { Session } from './session.ts';
import { NO_SAVE, recordedPlayer } from './surroundings.ts';

const maze = generate({ size: 20, seed: 1, algorithm: 'backtracker' });
const { course, position } = new Game(maze);
const route = wayFrom(course, position)
  .map((side) => maze.grid.layout.letters[side])
  .join('');

function open(save = NO_SAVE) {
  const clock = {
    running: false,
    ms: 0,
    set(running, ms = clock.ms) {
      Object.assign(clock, { running, ms });
    },
  };
  const store = {
    save,
    appended: [],
    read: () => store.save,
    append: (more) => store.appended.push(more) > 0,
    replace: (next) => Boolean(Object.assign(store, { save: next })),
    watch: (overruled) => Object.assign(store, { overruled }) && (() => {}),
  };
  const session = new Session(maze, { clock, store });
  session.watch();
  return { session, clock, store };
}

test('the store gets only the new entries, those of one frame together', async () => {
  const { session, store } = open({ log: route.slice(0, 3), ms: 900, won: false });
  for (const entry of route.slice(3, 6)) session.play(entry);
  await null;
  expect(store.appended).toMatchObject([{ log: route.slice(3, 6), times: [900, 900, 900], won: false }]);
});

test('a store may overrule moves that were already shown', () => {
  const { session, store } = open();
  for (const entry of route.slice(0, 4)) session.play(entry);
  store.save = { log: route.slice(0, 2), ms: 50, won: false };
  store.overruled();
  expect(session.game.log).toBe(route.slice(0, 2));
});

test('a saved log loses what cannot be played, so that later moves follow on from it', () => {
  const { store } = open({ log: `${route.slice(0, 2)}?${route.slice(2)}`, ms: 900, won: false });
  expect(store.save.log).toBe(route.slice(0, 2));
});

test('the clock of a reopened game waits for a move, and stands still during a pause', () => {
  const { session, clock } = open({ log: route.slice(0, 3), ms: 900, won: false });
  session.setPaused(false);
  expect(clock).toMatchObject({ running: false, ms: 900 });
  session.play(route[3]);
  expect(clock.running).toBe(true);
  session.setPaused(true);
  expect(clock.running).toBe(false);
  session.setPaused(false);
  expect(clock.running).toBe(true);
});

test('a locked game takes no move', () => {
  const { session } = open();
  session.setLocked(true);
  expect(session.play(route[0])).toBe(false);
});

test('two quick undos take back two swipes', () => {
  const { session } = open();
  const pilot = new Pilot(session, {});
  const stops = [session.game.position.spot];
  for (let swipe = 0; swipe < 2; swipe++) {
    const next = wayFrom(course, session.game.position)[0];
    pilot.steer(90 * 'NESW'.indexOf(maze.grid.layout.letters[next]), true);
    pilot.advance(60_000);
    stops.push(session.game.position.spot);
  }
  expect(session.game.moves).toBeGreaterThan(6);
  pilot.undo();
  pilot.undo();
  pilot.advance(60_000);
  expect(session.game.position.spot).toBe(stops[0]);
});

test('a recorded player is where the run was at that time', () => {
  const other = recordedPlayer('ghost', maze, { log: route.slice(0, 2), times: [0, 500] });
  expect(other.until).toBe(500);
  expect([499, 500].map(other.spotAt)).toEqual(new Game(maze, route.slice(0, 2)).trail.slice(1));
});

test('the screen is redrawn for the first move, a restart and the win, and not for the moves between', () => {
  const { session } = open();
  const redraws = (act) => {
    const before = session.phase.value;
    act();
    return session.phase.value > before;
  };
  const eventful = () => [...route].flatMap((entry, at) => (redraws(() => session.play(entry)) ? [at] : []));
  session.play(route[0]);
  expect(redraws(() => session.restart())).toBe(true);
  expect(eventful()).toEqual([0, route.length - 1]);
  expect(session.revision.value).toBeGreaterThan(route.length);
});
