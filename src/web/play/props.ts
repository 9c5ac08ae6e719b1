import type { ComponentChildren } from 'preact';
import type { Maze } from '../../maze/maze.ts';
import type { Art } from '../board/sprite.ts';
import type { World } from '../worlds/world.ts';
import type { WorldName } from '../worlds/worlds.ts';
import type { Other, Surroundings } from './surroundings.ts';

/** A finished game. */
export interface Win {
  /** Every move, for the rules to replay. */
  log: string;
  /** The clock at each entry of the log. */
  times: number[];
  ms: number;
  moves: number;
  hints: number;
  /** Null where the search gave up. */
  par: number | null;
}

export type Tool = 'undo' | 'hint' | 'restart' | 'pause';

/** What the game screen hands to its slots. */
export interface PlayHandle {
  /** The player's spot. A component that reads it is redrawn at each move. */
  readonly spot: number;
  restart: () => void;
  /** Plays the best moves to the goal, logged as a hint. A move by the player stops it. */
  takeMeThere: (cellsPerSecond?: number) => void;
  /** The board's box, the plane point at its middle, and CSS pixels a cell. */
  camera: () => { element: HTMLElement; x: number; y: number; scale: number };
}

export interface PlayProps {
  /** It must have a start and a goal. */
  maze: Maze;
  /** `encode(maze)`. The save is keyed by it, and a change of code starts that maze's game. */
  code: string;
  title: string;
  subtitle?: string;
  /** One line shown until the first moves, to bring in a mechanic. */
  tip?: string;
  /** Stays where the tip would be. */
  notice?: ComponentChildren;
  /** False where `notice` explains the rules by itself. */
  lessons?: boolean;
  /** The fewest moves, where that is already known. */
  par?: number;
  /** Where the maze stands. Left out, the board picks a world that suits it. */
  world?: WorldName | World;
  /** In place of the one in the settings. */
  character?: string;
  /** A sign in a bubble over the player's head. Its `pose` tells it from the one before. */
  bubble?: Art;
  /** Pins on cells. Give a new array only when one has changed. */
  markers?: readonly { cell: number; colour?: string }[];
  /** Shows the whole maze and the others in it, with no player of one's own. */
  watching?: boolean;
  /** In place of the stopwatch, this browser's storage and the usual rules. Read once. */
  surroundings?: Partial<Omit<Surroundings, 'others'>>;
  /** Ghosts, challengers and live friends. Give a new array only when one has changed. */
  others?: readonly Other[];
  /** Refuses every move, as during a countdown. */
  locked?: boolean;
  /** Tools that this game does not have, as buttons or as keys. */
  without?: readonly Tool[];
  /** The two ends of the top bar. */
  barStart?: ComponentChildren;
  barEnd?: ComponentChildren;
  /** Replaces the move count and the timer. */
  status?: (handle: PlayHandle) => ComponentChildren;
  /** More beside Undo and Hint. */
  tools?: (handle: PlayHandle) => ComponentChildren;
  /** Shows only this many cells of trail. */
  trailLength?: number;
  /** False keeps the whole maze from being seen at once. */
  overview?: boolean;
  /** Cells a second. */
  runSpeed?: number;
  /** Runs pass dead ends of up to this many cells. */
  passDeadEnds?: number;
  /** Starts afresh when the saved game is already won. */
  freshIfWon?: boolean;
  /** Called after the player's first move, and now and then after later ones, while the game is unfinished. */
  onMoved?: () => void;
  /** Called once, at the winning move. */
  onWin?: (win: Win) => void;
  /** Shows stars on the win panel. */
  stars?: boolean;
  /** The large button after a win. */
  next?: { label?: string; icon?: string; action: (win: Win) => void };
  /** The win panel's heading. */
  verdict?: (win: Win) => string;
  /** Replaces the win panel's figures. */
  summary?: (win: Win) => ComponentChildren;
  /** On the win panel, under the figures. */
  winNote?: (win: Win) => ComponentChildren;
  /** More for the win panel, in a row with Play again. */
  winExtra?: (win: Win) => ComponentChildren;
  /** Replaces the celebration and the win panel, also when a won game is reopened. */
  won?: (handle: PlayHandle) => ComponentChildren;
}
