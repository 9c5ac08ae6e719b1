import { useEffect, useRef, useState } from 'preact/hooks';

/** Something that the player asks for: whether it is under way, and why it last failed. */
export function useAction(): { busy: boolean; error: unknown; run: (work: () => Promise<unknown>) => void } {
  const [state, setState] = useState<{ busy: boolean; error: unknown }>({ busy: false, error: null });
  function run(work: () => Promise<unknown>): void {
    if (state.busy) return;
    setState({ busy: true, error: null });
    work().then(
      () => setState({ busy: false, error: null }),
      (error) => setState({ busy: false, error }),
    );
  }
  return { ...state, run };
}

export interface Loading<Value> {
  value?: Value;
  error?: unknown;
  /** The last value stays on screen meanwhile. */
  reload: () => Promise<void>;
}

/** Loads when first shown, and again when one of `inputs` changes. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loading<Value> {
  const [state, setState] = useState<Omit<Loading<Value>, 'reload'>>({});
  const latest = useRef(0);
  async function reload(): Promise<void> {
    const turn = ++latest.current;
    setState(({ value }) => ({ value }));
    const result = await load().then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
    if (turn === latest.current) setState(result);
  }
  useEffect(() => void reload(), inputs);
  return { ...state, reload };
}
