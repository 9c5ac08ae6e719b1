import { useMemo, useState } from 'preact/hooks';
import type { AlgorithmName } from '../../../generate/algorithms.ts';
import type { SolverName } from '../../../solve/solvers.ts';
import { useTask } from '../../worker/use-task.ts';
import type { Made, Recorded } from './jobs.ts';
import { type Playback, usePlayback } from './playback.ts';
import { Replay } from './replay.ts';
import { work } from './work.ts';

export interface ShowChoices {
  subject: 'carving' | 'solving';
  solver: SolverName;
  speed: number;
}

export interface Show extends ShowChoices {
  choose(changes: Partial<ShowChoices>): void;
  /** A picture route is laid all at once, and has no carving to watch. */
  carved: boolean;
  /** Whether regions are what the algorithm works with, and so are shown. */
  regions: boolean;
  recorded?: Recorded;
  playback?: Playback;
  error?: unknown;
}

const MERGES_REGIONS: (AlgorithmName | undefined)[] = ['kruskal', 'kruskal-early', 'eller'];

/** Records and plays the making or the solving of a maze, while one is given. */
export function useShow(made: Made | undefined): Show {
  const [choices, setChoices] = useState<ShowChoices>({ subject: 'carving', solver: 'breadth-first', speed: 1 });
  const carved = !made?.recipe.options.reveal;
  const subject = carved ? choices.subject : 'solving';
  const request = useMemo(() => made && { ...made, subject, solver: choices.solver }, [made, subject, choices.solver]);
  const { value: recorded, error } = useTask(request, ({ maze, recipe, subject, solver }, signal) =>
    subject === 'carving' ? work('carving', [maze, recipe], signal) : work('solving', [maze, solver], signal),
  );
  const replay = useMemo(() => made && recorded && new Replay(made.maze, recorded.recording), [recorded]);
  return {
    ...choices,
    subject,
    carved,
    recorded,
    error,
    choose: (changes) => setChoices({ ...choices, ...changes }),
    regions: subject === 'carving' && MERGES_REGIONS.includes(made?.recipe.options.algorithm),
    playback: usePlayback(replay, choices.speed),
  };
}
