import { useEffect, useState } from 'preact/hooks';

export interface Outcome<Value> {
  /** The latest result. It stays while the next is being made, so that the screen does not flicker. */
  value?: Value;
  error?: unknown;
  busy: boolean;
}

/** Long enough to skip what someone is still typing. */
const SETTLE_MS = 120;

/** Runs a job again whenever its inputs change, and cancels the one before. */
export function useJob<Value>(job: (signal: AbortSignal) => Promise<Value>, inputs: unknown[]): Outcome<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({ busy: true });
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    setOutcome(({ value }) => ({ value, busy: true }));
    const run = (): Promise<unknown> =>
      job(signal).then(
        (value) => signal.aborted || setOutcome({ value, busy: false }),
        (error) => signal.aborted || setOutcome(({ value }) => ({ value, error, busy: false })),
      );
    const timer = setTimeout(run, outcome.value === undefined ? 0 : SETTLE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, inputs);
  return outcome;
}
