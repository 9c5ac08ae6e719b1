const words = (list: string): string[] => list.split(' ');

const WALLS = new Set([
  ...words('# % @ x w + - | = & wall █ ▓ ▒ ■ ▇ ▉ ◼ ◾ ● 墙 牆 壁 田 国 ⬛ 🧱 🟫 🌲 🌳 ⚫ 🔲'),
  ...'─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬',
]);
const FLOORS = new Set([' ', ...words('. · ・ 。 _ ░ □ ◻ ◽ ○ o c path floor open empty 路 空 口 ⬜ ⚪')]);
/** Beside a known wall and a known floor, these draw a route or food on the floor. */
const TRAILS = new Set(words('* • ^ v < > ← ↑ → ↓'));
/** Walls by habit only: plenty of files have them the other way round. */
const USUAL_WALLS = new Set(words('1 -1 true dark'));
const USUAL_FLOORS = new Set(words('0 false light'));

export type Meaning = 'wall' | 'floor' | 'trail' | 'usually wall' | 'usually floor' | 'unknown';

export function meaningOf(symbol: string): Meaning {
  const lower = symbol.toLowerCase();
  if (WALLS.has(lower)) return 'wall';
  if (FLOORS.has(lower)) return 'floor';
  if (TRAILS.has(lower)) return 'trail';
  if (USUAL_WALLS.has(lower)) return 'usually wall';
  return USUAL_FLOORS.has(lower) ? 'usually floor' : 'unknown';
}

/** A symbol as a message shows it, and as `--wall` takes it. */
export function shown(symbol: string): string {
  if (symbol === ' ') return 'space';
  return /^[\p{L}\p{N}]+$/u.test(symbol) ? symbol.slice(0, 20) : `'${symbol.slice(0, 20).replace(/\p{C}/gu, '?')}'`;
}

export function listed(symbols: string[], joiner = 'and'): string {
  const names = symbols.slice(0, 8).map(shown);
  if (symbols.length > names.length) names.push('more');
  return names.length < 2 ? (names[0] ?? 'nothing') : `${names.slice(0, -1).join(', ')} ${joiner} ${names.at(-1)}`;
}
