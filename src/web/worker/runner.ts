import { wrap } from 'comlink';
import { MazeError } from '../../maze/error.ts';
import { type Answer, revive } from './crossing.ts';
import type { Jobs } from './serve.ts';

/** A cancelled job gets this long to end by itself, since a warm worker is worth more than a new one. */
const GRACE_MS = 150;

export type RunJob<Table extends Jobs> = <Name extends keyof Table & string>(
  name: Name,
  args: Parameters<Table[Name]>,
  signal?: AbortSignal,
) => Promise<Awaited<ReturnType<Table[Name]>>>;

interface Hand {
  worker: Worker;
  ask: (name: string, args: unknown[]) => Promise<Answer>;
}

/** Whether a job was rejected because its signal was aborted. */
export function wasCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

/** Runs the jobs that a worker gave to `serveJobs`. Each has a worker to itself, so it can be stopped at any point. */
export function jobRunner<Table extends Jobs>(startWorker: () => Worker): RunJob<Table> {
  let idle: Hand | undefined;
  const hire = (): Hand => {
    const worker = startWorker();
    return { worker, ask: wrap<Hand['ask']>(worker) };
  };
  return (name, args, signal) =>
    new Promise((resolve, reject) => {
      const cancelled = (): void => reject(new DOMException('cancelled', 'AbortError'));
      if (signal?.aborted) return cancelled();
      const hand = idle ?? hire();
      idle = undefined;
      let grace: ReturnType<typeof setTimeout> | undefined;
      const cancel = (): void => {
        cancelled();
        grace = setTimeout(() => hand.worker.terminate(), GRACE_MS);
      };
      const release = (sound: boolean): void => {
        clearTimeout(grace);
        signal?.removeEventListener('abort', cancel);
        if (sound && !idle) idle = hand;
        else hand.worker.terminate();
      };
      const fail = (error: unknown): void => {
        release(false);
        reject(error);
      };
      signal?.addEventListener('abort', cancel);
      hand.worker.onerror = (event): void => fail(new Error(event.message || 'the worker did not load'));
      hand.ask(name, args).then((answer) => {
        release(true);
        if ('value' in answer) resolve(revive(answer.value) as never);
        else reject(new MazeError(answer.refusal.reason, answer.refusal.message, answer.refusal.option));
      }, fail);
    });
}
