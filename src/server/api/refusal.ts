import { HTTPException } from 'hono/http-exception';

export function refusal(status: 400 | 401 | 404 | 413 | 422 | 429, message: string): HTTPException {
  return new HTTPException(status, { message });
}
