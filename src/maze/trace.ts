/** What one step of a generator or a solver did. */
export const Step = {
  /** The wall on `side` of `cell` came down. */
  open: 0,
  /** The wall on `side` of `cell` went up. */
  close: 1,
  /** A walker or a search reached `cell`. */
  visit: 2,
  /** `cell` was given up: backed out of, filled in, or erased from a walk. */
  abandon: 3,
} as const;

export type StepKind = (typeof Step)[keyof typeof Step];

/** The steps of an algorithm, in order, for the page to replay. */
export class Trace {
  /** Set by algorithms that add walls to an empty room rather than carve a solid one. */
  startsOpen = false;
  private readonly packed: number[] = [];

  get length(): number {
    return this.packed.length;
  }

  add(kind: StepKind, cell: number, side = 0): void {
    this.packed.push(cell * 32 + side * 4 + kind);
  }

  at(index: number): { kind: StepKind; cell: number; side: number } {
    const step = this.packed[index];
    return { kind: (step & 3) as StepKind, cell: Math.floor(step / 32), side: (step >> 2) & 7 };
  }
}
