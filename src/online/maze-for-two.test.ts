import { describe, expect, test } from 'vitest';
import { plates } from '../game/mechanics/plates.ts';
import { piecesOf } from '../game/pieces.ts';
import { advance, courseOf, startOf } from '../game/rules.ts';
import { checkMaze } from '../maze/check.ts';
import { Random } from '../maze/random.ts';
import { mazeForTwo } from './maze-for-two.ts';
import { planMeeting } from './meeting.ts';
import { difficulties } from './room.ts';

/** The spots that the rules let a player step to, with the other standing on `partner`. */
function stepper(maze) {
  const course = courseOf({ ...maze, goals: [] });
  const start = startOf(course);
  return (spot, partner) => {
    course.partner = () => partner;
    return [0, 1, 2, 3].flatMap((side) => advance(course, { ...start, spot }, side)?.spot ?? []);
  };
}

/** Every pair of spots that the two can reach, with the pairs that lead to it. */
function everyPair(maze, movers) {
  const [steps, { size }] = [stepper(maze), maze.grid];
  const pairs = new Map([[maze.start * size + maze.goals[0], []]]);
  for (const pair of pairs.keys()) {
    const [one, other] = [Math.floor(pair / size), pair % size];
    const next = [
      steps(one, other).map((spot) => spot * size + other),
      steps(other, one).map((spot) => one * size + spot),
    ];
    for (const reached of one === other ? [] : movers.flatMap((mover) => next[mover])) {
      if (!pairs.has(reached)) pairs.set(reached, []);
      pairs.get(reached).push(pair);
    }
  }
  return { pairs, meetings: [...pairs.keys()].filter((pair) => pair % (size + 1) === 0) };
}

/** Steps that each of two players takes who try passages at random, and remember where they have been. */
function stepsExploring(maze, random) {
  const steps = stepper(maze);
  const explore = (from, to, seen) => {
    let [taken, trail] = [0, [from]];
    for (; trail.at(-1) !== to; taken++) {
      seen.add(trail.at(-1));
      const fresh = steps(trail.at(-1)).filter((spot) => !seen.has(spot) && (spot === to || !doors.has(spot)));
      trail = fresh.length > 0 ? [...trail, random.pick(fresh)] : trail.slice(0, -1);
    }
    return taken;
  };
  const doors = new Set(maze.items.filter(({ kind }) => kind === 'held-door').map(({ cell }) => cell));
  const spots = [maze.start, maze.goals[0]];
  const walks = planMeeting(maze).map(({ player, moves }) => {
    const from = spots[player];
    for (const move of moves)
      spots[player] = maze.grid.neighbour(spots[player], maze.grid.layout.letters.indexOf(move));
    const taken = explore(from, spots[player], new Set());
    doors.delete(spots[player]);
    return taken;
  });
  // One looks for the plate while the other looks for the door.
  return walks.reduce((sum, taken, at) => (at % 2 ? sum : sum + Math.max(taken, walks[at + 1] ?? 0)), 0);
}

describe.each(difficulties)('a maze for two that is %s', (difficulty) => {
  test('can be finished from every position that two can reach, and never by one alone', () => {
    for (const seed of ['a', 'b', 'c']) {
      const maze = mazeForTwo(difficulty, seed);
      checkMaze(maze);
      const { pairs, meetings } = everyPair(maze, [0, 1]);
      const hopeful = new Set(meetings);
      for (const pair of hopeful) for (const before of pairs.get(pair)) hopeful.add(before);
      expect(hopeful.size).toBe(pairs.size);
      for (const mover of [0, 1]) expect(everyPair(maze, [mover]).meetings).toEqual([]);
    }
  });

  test('three times in four takes two to five minutes of exploring, at two cells a second and ten seconds a door', () => {
    const random = new Random('explorers');
    const minutes = Array.from({ length: 200 }, (_, seed) => {
      const maze = mazeForTwo(difficulty, `${seed}`);
      return (stepsExploring(maze, random) / 2 + 5 * maze.items.length) / 60;
    });
    expect(minutes.filter((each) => each >= 2 && each <= 5).length).toBeGreaterThanOrEqual(150);
  });
});

test('there is no plan where a plate lies behind its own door', () => {
  const maze = mazeForTwo('easy', 'behind');
  const [firstDoor, firstPlate, secondDoor, secondPlate] = maze.items;
  const swapped = [firstDoor, secondDoor, { ...firstPlate, cell: secondPlate.cell }];
  expect(planMeeting({ ...maze, items: swapped })).toBeNull();
});

test('a door looks open to whoever holds it, but lets only the other through', () => {
  const maze = mazeForTwo('easy', 'held');
  const [door, plate] = maze.items;
  const seen = (places) => {
    const course = { ...courseOf(maze), ...places };
    return [piecesOf(course, startOf(course))[0].on, !plates.blocks(door, 0, 0, course)];
  };
  expect(seen({ partner: () => maze.start })).toEqual([false, false]);
  expect(seen({ partner: () => maze.start, own: () => plate.cell })).toEqual([true, false]);
  expect(seen({ partner: () => plate.cell })).toEqual([true, true]);
});
