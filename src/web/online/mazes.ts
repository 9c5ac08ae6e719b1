import { request } from './request.ts';
import { ensurePlayer } from './sync.ts';
import { suggestedName, tidyLine } from './text.ts';

export const MAZE_NAME_LENGTH = 80;

/** Puts a maze in My mazes and returns its id. The player that it needs is made without a question. */
export async function saveMaze(code: string, name = ''): Promise<string> {
  await ensurePlayer(suggestedName());
  return (await request<{ id: string }>('POST', '/mazes', { code, name: tidyLine(name.slice(0, MAZE_NAME_LENGTH)) }))
    .id;
}
