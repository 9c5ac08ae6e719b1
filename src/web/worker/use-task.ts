import { useLayoutEffect, useState } from 'preact/hooks';

export interface Task<Input, Value> {
  /** The latest result and what it was for. It stays while the next is made, or fails. */
  last?: { input: Input; value: Value };
  /** The result for the present input. */
  value?: Value;
  error?: unknown;
  busy: boolean;
}

/** Does some work whenever `input` changes, and cancels what was under way. */
export function useTask<Input, Value>(
  input: Input | undefined,
  run: (input: Input, signal: AbortSignal) => Promise<Value>,
): Task<Input, Value> {
  const [last, setLast] = useState<{ input: Input; value: Value }>();
  const [failure, setFailure] = useState<{ input: Input; error: unknown }>();
  const done = last !== undefined && last.input === input;
  useLayoutEffect(() => {
    if (input === undefined || done) return;
    const stop = new AbortController();
    run(input, stop.signal).then(
      (value) => stop.signal.aborted || setLast({ input, value }),
      (error) => stop.signal.aborted || setFailure({ input, error }),
    );
    return () => stop.abort();
  }, [input]);
  const error = failure?.input === input ? failure?.error : undefined;
  return { last, value: done ? last.value : undefined, error, busy: input !== undefined && !done && !error };
}
