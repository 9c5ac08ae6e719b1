import type { ErrorHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { MazeError } from '../../maze/error.ts';

const REPEAT_MS = 60_000;

/** A message can quote what a player sent, so a log gets only the kind of error and the place that threw it. */
function summary(error: Error): string {
  const { code } = error as NodeJS.ErrnoException;
  const frames = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length);
  return `${code || error.name} ${/^ +(at .*)$/m.exec(frames ?? '')?.[1] ?? ''}`.trim();
}

/** Turns what a route throws into `{error}`. What is not the sender's fault is a 503, which clients retry. */
export function answerErrors(log: (line: string) => void): ErrorHandler {
  const lastLogged = new Map<string, number>();
  return (error, c) => {
    if (error instanceof HTTPException) return c.json({ error: error.message }, error.status);
    if (error instanceof MazeError) return c.json({ error: error.message }, error.reason === 'limit' ? 413 : 400);
    const cause = summary(error);
    if (Date.now() - (lastLogged.get(cause) ?? 0) > REPEAT_MS) {
      lastLogged.set(cause, Date.now());
      log(`${new Date().toISOString()} answering 503: ${cause}`);
    }
    return c.json({ error: 'the database is not answering; try again shortly' }, 503, { 'Retry-After': '5' });
  };
}
