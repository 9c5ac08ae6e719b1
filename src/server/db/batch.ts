import { setImmediate as nextTurn } from 'node:timers/promises';

const LARGEST_BATCH = 100;

interface Call<Item, Answer> {
  item: Item;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/**
 * Turns calls that arrive together into one call of `work`, which returns a way to look up each item's answer.
 * Writes share one wait for the disk, and reads one round trip. A call only joins a batch that has not started,
 * so it sees every write that was acknowledged before it.
 */
export function batched<Item, Answer>(
  work: (items: Item[]) => Promise<(item: Item) => Answer>,
): (item: Item) => Promise<Answer> {
  const waiting: Call<Item, Answer>[] = [];
  let working = false;

  async function drain(): Promise<void> {
    working = true;
    while (waiting.length > 0) {
      await nextTurn();
      const calls = waiting.splice(0, LARGEST_BATCH);
      try {
        const answerTo = await work([...new Set(calls.map((call) => call.item))]);
        for (const call of calls) call.resolve(answerTo(call.item));
      } catch (error) {
        // Those behind fail too: in an outage each batch would wait out a timeout of its own.
        for (const call of [...calls, ...waiting.splice(0)]) call.reject(error);
      }
    }
    working = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!working) void drain();
    });
}
