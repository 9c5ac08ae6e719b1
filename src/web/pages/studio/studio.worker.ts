import { serveJobs } from '../../worker/serve.ts';
import { inkJobs } from './ink-jobs.ts';
import { jobs } from './jobs.ts';

serveJobs({ ...jobs, ...inkJobs });
