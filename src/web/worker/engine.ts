import type { EngineJobs } from './engine.worker.ts';
import { jobRunner } from './runner.ts';

/** The engine, off the main thread: `await engine('generate', [{ width: 500 }], signal)`. */
export const engine = jobRunner<EngineJobs>(
  () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
);
