/** A long gap between frames counts as this many milliseconds, so that nothing leaps. */
const LONGEST_STEP = 100;

/** Returns `wake`, which asks for a frame. `frame` gets the time since the last, and returns true for another. */
export function frameLoop(frame: (ms: number) => unknown, signal: AbortSignal): () => void {
  let asked = false;
  let last = 0;
  const run = (now: number): void => {
    asked = false;
    if (signal.aborted) return;
    const again = frame(last ? Math.min(now - last, LONGEST_STEP) : 1000 / 60);
    if (again) wake();
    last = asked ? now : 0;
  };
  const wake = (): void => {
    if (!asked) requestAnimationFrame(run);
    asked = true;
  };
  return wake;
}

/** Calls `resized` now, and at each change of the pixel ratio or of the size of some elements. */
export function watchSize(elements: Element[], resized: () => void, signal: AbortSignal): void {
  const watchRatio = (): void => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, { once: true, signal });
    resized();
  };
  const observer = new ResizeObserver(resized);
  for (const element of elements) observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  watchRatio();
}
