// What other screens mount. Each loads on demand, and renders nothing on a static host.
import type { FunctionComponent } from 'preact';

export interface LeaderboardProps {
  code: string;
  /** `level-12` or `daily-2027-01-31`, for a maze that the server can make itself. */
  id?: string;
  /** The game just won: its whole log of moves, and its time. */
  run?: { moves: string; ms: number };
}

export const Leaderboard: FunctionComponent<LeaderboardProps> = () => null;
export const SaveMaze: FunctionComponent<{ code: string }> = () => null;
export const ShortLink: FunctionComponent<{ code: string; onLink?: (link: string) => void }> = () => null;
export const TellThem: FunctionComponent<{ code: string }> = () => null;
