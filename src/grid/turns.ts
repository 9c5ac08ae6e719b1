/**
 * The sine of a fraction of a full turn, to about 1e-11. `Math.sin` may differ between platforms, and the
 * centres of polar cells decide which of them a shape keeps, so this uses only exactly rounded arithmetic.
 */
export function sineOfTurns(turns: number): number {
  const halfTurns = Math.round(turns * 2);
  const angle = (turns - halfTurns / 2) * 2 * Math.PI;
  const s = angle * angle;
  const tail = 1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800 - s * (1 / 1307674368000)));
  const sine = angle * (1 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * tail))));
  return halfTurns & 1 ? -sine : sine;
}

export function cosineOfTurns(turns: number): number {
  return sineOfTurns(turns + 0.25);
}
