export function median(values: ArrayLike<number>): number {
  return Int32Array.from(values).sort()[values.length >> 1];
}

export function greatestDivisor(values: Iterable<number>): number {
  let divisor = 0;
  for (let value of values) while (value !== 0) [divisor, value] = [value, divisor % value];
  return divisor;
}
