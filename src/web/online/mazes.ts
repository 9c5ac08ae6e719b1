import { request } from './request.ts';
import { ensurePlayer } from './sync.ts';
import { suggestedName, tidyLine } from './text.ts';

export const MAZE_NAME_LENGTH = 80;

const tidyName = (name: string): string => tidyLine(name.slice(0, MAZE_NAME_LENGTH));

/** Puts a maze in My mazes and returns its id. The player that it needs is made without a question. */
export async function saveMaze(code: string, name = ''): Promise<string> {
  await ensurePlayer(suggestedName());
  return (await request<{ id: string }>('POST', '/mazes', { code, name: tidyName(name) })).id;
}

export async function renameMaze(id: string, name: string): Promise<void> {
  if (tidyName(name)) await request('PATCH', `/mazes/${id}`, { name: tidyName(name) });
}
