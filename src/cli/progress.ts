import type { SingleBar } from 'cli-progress';

/** Work that ends sooner than this shows no bar. */
const PATIENCE_MS = 400;
const STEPS = 1000;

export type Report = (share: number, doing: string) => void;

/**
 * Runs work that reports its progress, with a bar on stderr if that is a terminal.
 * `slowStart` shows the bar at once, for work that cannot report until a long first step is over.
 */
export async function withProgress<Result>(
  work: (report: Report) => Promise<Result>,
  { slowStart = false, hidden = false } = {},
): Promise<Result> {
  if (hidden || !process.stderr.isTTY) return work(() => {});
  const { default: bars } = await import('cli-progress');
  const showAt = performance.now() + (slowStart ? 0 : PATIENCE_MS);
  let bar = undefined as SingleBar | undefined;
  try {
    return await work((share, doing) => {
      if (!bar && performance.now() >= showAt) {
        const look = { format: '{bar} {percentage}% {doing}', barsize: 30, clearOnComplete: true, linewrap: true };
        bar = new bars.SingleBar(look, bars.Presets.shades_classic);
        bar.start(STEPS, 0, { doing });
      }
      bar?.update(share * STEPS, { doing });
    });
  } finally {
    bar?.stop();
  }
}
