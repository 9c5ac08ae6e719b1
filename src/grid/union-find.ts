/** The root of a member's set, where a root is its own parent. It halves the path on the way. */
export function rootOf(parents: Int32Array | number[], member: number): number {
  let at = member;
  for (; parents[at] !== at; at = parents[at]) parents[at] = parents[parents[at]];
  return at;
}
