/** A small maze, its route, and the player near the goal. `margin` leaves room for a launcher to crop it. */
export function iconSvg(pixels: number, { margin = 0, corner = 0 } = {}): string {
  const [from, span] = [-margin, 64 + 2 * margin];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="${from} ${from} ${span} ${span}">
<rect x="${from}" y="${from}" width="${span}" height="${span}" rx="${corner}" fill="#262b45"/>
<g fill="none" stroke-linecap="round" stroke-linejoin="round">
<path d="M25 11h28v42H11V11m14 0v28m0-14h14v14" stroke="#f8f4ec" stroke-width="4"/>
<path d="M18 10v36h14V36" stroke="#ff8f70" stroke-width="3.5"/>
</g>
<rect x="28.2" y="29" width="7.6" height="7.6" rx="2.4" fill="#ffc94d"/>
</svg>`;
}
