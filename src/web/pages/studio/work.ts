import { jobRunner, type RunJob } from '../../worker/runner.ts';
import type { inkJobs } from './ink-jobs.ts';
import type { jobs } from './jobs.ts';

export const work = jobRunner<typeof jobs & typeof inkJobs>(
  () => new Worker(new URL('./studio.worker.ts', import.meta.url), { type: 'module' }),
);

/** Before Safari 16.4 only the page itself has a canvas. */
export const inkWork: RunJob<typeof inkJobs> =
  'OffscreenCanvas' in globalThis
    ? work
    : async (name, args) => Reflect.apply((await import('./ink-jobs.ts')).inkJobs[name], undefined, args);
