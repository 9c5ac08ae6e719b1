import { expose } from 'comlink';
import { MazeError } from '../../maze/error.ts';
import { type Answer, revive } from './crossing.ts';

export type Jobs = Record<string, (...args: never[]) => unknown>;

/** In a worker's own file: answers the page's `jobRunner`. */
export function serveJobs(jobs: Jobs): void {
  expose(async (name: string, args: never[]): Promise<Answer> => {
    try {
      return { value: await jobs[name](...revive(args)) };
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      return { refusal: { ...error, message: error.message } };
    }
  });
}
