import { navigate } from '../router.ts';

/** Opens a maze as a game, whatever the length of its code. */
export function openGame(code: string, options: { replace?: boolean } = {}): void {
  navigate(`#m=${code}`, options);
}
