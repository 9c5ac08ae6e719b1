/** The player in the middle of a small maze. `margin` leaves room for a launcher to crop it. */
export function iconSvg(pixels: number, { margin = 0, corner = 0 } = {}): string {
  const [from, span] = [-margin, 64 + 2 * margin];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="${from} ${from} ${span} ${span}">
<rect x="${from}" y="${from}" width="${span}" height="${span}" rx="${corner}" fill="#262b45"/>
<path d="M20 44V9h35v46H9V9m11 35h6m12 0h6V20H31m13 12h11" fill="none" stroke="#f8f4ec" stroke-width="3.4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M14.5 9v40.5H32V38" fill="none" stroke="#ff9d80" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="24" y="24" width="16" height="16" rx="4.5" fill="#ee5a3a"/>
<path d="M28.8 31v.1m6.4-.1v.1" stroke="#fff" stroke-width="5.4" stroke-linecap="round"/>
<path d="M29.2 30.6v.1m6.4-.1v.1" stroke="#262b45" stroke-width="2.6" stroke-linecap="round"/>
</svg>`;
}
