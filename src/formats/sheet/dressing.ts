// What a single maze's picture gains from a theme or a lesson. Writers load this only when one is asked for.
import { checkChoice } from '../../maze/error.ts';
import { type Maze, requireEnds } from '../../maze/maze.ts';
import { type Dressing, NO_BORDER } from '../frame.ts';
import { centred, type Page, pathOn, WHITE } from '../page.ts';
import { clearWidth } from '../picture.ts';
import type { Style } from '../style.ts';
import { isDressed, type WriteOptions } from '../writer.ts';
import { drawArrows } from './arrows.ts';
import { lessonOf } from './lesson.ts';
import { lessonArt } from './lesson-art.ts';
import { themePictures } from './pictures.ts';
import { themeNames } from './themes.ts';
import { wordsFor } from './words.ts';

/** A picture's side as a share of the maze's. */
const PICTURE_SHARE = 0.2;

/** Refuses a theme or a lesson that no maze could take. */
export function checkDressing(options: WriteOptions): void {
  lessonOf(options);
  if (options.theme !== undefined) checkChoice('theme', options.theme, themeNames);
}

export function dressingOf(maze: Maze, style: Style, options: WriteOptions): Dressing {
  if (isDressed(options)) requireEnds(maze);
  const lesson = lessonOf(options);
  const colour = style.wallColour;
  const corridor = clearWidth(maze.grid.layout, maze.woven, style.paths) - style.wall / style.cell;
  const look = { corridor, onPaths: style.paths, solved: Boolean(options.solution), colour, ground: style.background };
  const page: Page = lesson ? lessonArt(maze, lesson, look) : [];
  if (options.theme === undefined) return { page, border: NO_BORDER };

  const theme = checkChoice('theme', options.theme, themeNames);
  const { planeWidth, planeHeight } = maze.grid.layout;
  const side = Math.max(1.5, PICTURE_SHARE * Math.sqrt(planeWidth * planeHeight));
  const [arrow, story] = [side / 4, side / 4];
  const band = side + 1.2 * arrow;
  const area = { left: -side / 2, top: -band, right: planeWidth + side / 2, bottom: planeHeight + band };
  const pictures = themePictures(maze, theme, { area, side, arrow }, style.background ?? WHITE);
  const text = wordsFor(options, lesson?.answer ?? '').words.stories[theme];
  page.push(
    pathOn(arrow / 8, (pen) => drawArrows(maze, pen, arrow), colour),
    ...pictures.map((picture) => ({ ...picture, colour })),
    centred(text, planeWidth / 2, area.top - story * 1.2, story, { room: planeWidth + side, colour }),
  );
  return { page, border: { left: side / 2, top: band + 2 * story, right: side / 2, bottom: band } };
}
