import { account, tokenWasRefused } from './account.ts';

const PATIENCE_MS = 30_000;

export class ApiError extends Error {
  /** `status` is 0 when no answer came. */
  constructor(readonly status: number) {
    super(`the server answered ${status}`);
  }

  /** Whether sending the same again could never work. */
  get final(): boolean {
    return [400, 404, 413, 422].includes(this.status);
  }
}

/** Calls the API beside the page, as this device's player if it has one. */
export async function request<Answer = void>(method: string, path: string, body?: unknown): Promise<Answer> {
  const token = account.peek()?.token;
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`api${path}`, {
      method,
      headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
      signal: giveUp.signal,
    });
    if (response.status === 401 && token) tokenWasRefused(token);
    if (!response.ok) throw new ApiError(response.status);
    return response.status === 204 ? (undefined as Answer) : await response.json();
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0);
  } finally {
    clearTimeout(timer);
  }
}
