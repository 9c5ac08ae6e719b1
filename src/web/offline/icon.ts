/** The player in the middle of a small maze. `margin` leaves room for a launcher to crop it. */
export function iconSvg(pixels: number, { margin = 0, corner = 0 } = {}): string {
  const [from, span] = [-margin, 64 + 2 * margin];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="${from} ${from} ${span} ${span}">
<rect x="${from}" y="${from}" width="${span}" height="${span}" rx="${corner}" fill="#262b45"/>
<path d="M24 10h30v44H10V10m0 22h7m15 22v-7m22-23h-7" fill="none" stroke="#f8f4ec" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>
<path d="M17 10v13h8" fill="none" stroke="#ffb39c" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>
<rect x="22" y="19" width="21" height="23" rx="6" fill="#ee5a3a"/>
<path d="M28.2 29v.1m8.6-.1v.1" stroke="#fff" stroke-width="7" stroke-linecap="round"/>
<path d="M29.2 29.6v.1m8.6-.1v.1" stroke="#262b45" stroke-width="3.4" stroke-linecap="round"/>
</svg>`;
}
