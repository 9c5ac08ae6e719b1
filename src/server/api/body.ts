import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import { limits } from '../limits.ts';
import { refusal } from './refusal.ts';

function refuseAsTooLarge(c: Context): never {
  // The rest is thrown away as it comes. Hanging up, or not reading, would lose this answer or the next.
  (c.env as HttpBindings).incoming.removeAllListeners('data').resume();
  throw refusal(413, `a request may hold at most ${limits.bodyBytes.toLocaleString('en')} bytes`);
}

const countChunks = bodyLimit({ maxSize: limits.bodyBytes, onError: refuseAsTooLarge });

/** Refuses a large body before reading it. Only one of unknown length goes through the slower counting stream. */
export const limitBody: MiddlewareHandler = (c, next) => {
  if (c.req.header('Transfer-Encoding')) return countChunks(c, next);
  return Number(c.req.header('Content-Length')) > limits.bodyBytes ? refuseAsTooLarge(c) : next();
};

/** The request's JSON, once it fits the schema. */
export async function readBody<Schema extends v.GenericSchema>(
  c: Context,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const json: unknown = await c.req.json().catch(() => {
    throw refusal(400, 'the body must be JSON');
  });
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  if (!field) throw refusal(400, 'the body must be a JSON object');
  throw refusal(400, `${field}: ${issues[0].input === undefined ? 'this field is required' : issues[0].message}`);
}

export const text = v.string('give text');

/** One line of text. PostgreSQL cannot store a NUL, nor UTF-8 half of a surrogate pair. */
export function line(most: number): v.GenericSchema<string> {
  return v.pipe(
    text,
    v.trim(),
    v.check((value) => value.length <= 2 * most && [...value].length <= most, `give at most ${most} characters`),
    v.regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, 'give one line, without control characters'),
  );
}
