import { serveJobs } from '../../worker/serve.ts';
import { jobs } from './jobs.ts';

serveJobs(jobs);
