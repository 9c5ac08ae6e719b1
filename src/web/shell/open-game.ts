import { navigate } from '../router.ts';

/** A longer code is kept in the browser's database, and its game opens by id. It is also decoded in the worker. */
export const LONGEST_IN_ADDRESS = 20_000;

/** Opens a maze as a game, whatever the length of its code. `more` follows the code in the address. */
export function openGame(code: string, { more = '', ...options }: { replace?: boolean; more?: string } = {}): void {
  if (code.length <= LONGEST_IN_ADDRESS) navigate(`#m=${code}${more}`, options);
  else void routeOf(code).then((hash) => navigate(hash, options));
}

/** A route that will open the maze again in this browser. */
export async function routeOf(code: string): Promise<string> {
  if (code.length <= LONGEST_IN_ADDRESS) return `#m=${code}`;
  const { keepCode } = await import('../store/codes.ts');
  return `#/game/${await keepCode(code)}`;
}
