import './maze-view.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { drawRoute } from '../../draw/route.ts';
import { wholePlane } from '../../draw/walls.ts';
import { piecesOf } from '../../game/pieces.ts';
import { courseOf, type Piece, startOf } from '../../game/rules.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Point } from '../../maze/places.ts';
import { endSprites } from './art/ends.ts';
import { itemSprites } from './art/items.ts';
import { paintStairs } from './art/stairs.ts';
import { stroke } from './brush.ts';
import { Camera } from './camera.ts';
import { fitCanvas } from './fit-canvas.ts';
import { frameLoop, watchSize } from './frames.ts';
import { panStroke, watchGestures } from './gestures.ts';
import { currentLook } from './look.ts';
import { paintMiniature } from './miniature.ts';
import { Pen } from './pen.ts';
import { Scenery, SMALLEST_DRAWN } from './scenery.ts';
import { LEAST_RADIUS } from './sprite.ts';
import type { Frame, Overlay, Tint } from './view.ts';

export interface MazeViewProps {
  maze: Maze;
  /** What a screen reader says. */
  label: string;
  /** Painted under and over the walls. */
  under?: Overlay;
  over?: Overlay;
  /** Cells, each beside the one before. */
  route?: ArrayLike<number> | null;
  tint?: Tint;
  onTap?: (cell: number) => void;
  /** Change it after changing the maze in place. */
  revision?: number;
  ends?: boolean;
  /** Whether it can be dragged and zoomed. */
  interactive?: boolean;
}

function piecesAtStart(maze: Maze): Piece[] {
  if (!maze.items?.length) return [];
  // Its ends may still be to choose.
  const course = courseOf({ ...maze, start: Math.max(0, maze.start) });
  return piecesOf(course, startOf(course));
}

/** Returns whether an overlay wants another frame. */
function paint(context: CanvasRenderingContext2D, frame: Frame, scenery: Scenery, props: MazeViewProps): boolean {
  const { maze, route, ends = true } = props;
  const overlay = (layer?: Overlay): boolean => {
    context.save();
    const again = layer?.(context, frame) === true;
    context.restore();
    return again;
  };
  if (frame.scale < SMALLEST_DRAWN) paintMiniature(context, scenery, frame, props.tint);
  scenery.paintFloor(context, frame, props.tint);
  paintStairs(context, scenery, frame);
  const again = overlay(props.under);
  const routeWidth = Math.max(scenery.room * 0.6, 1.5 / frame.scale);
  if (route) stroke(context, scenery.look.player, routeWidth, () => drawRoute(maze, route, context));
  scenery.paintWalls(context, frame, !props.tint);
  const sprites = [
    ...(ends ? endSprites(scenery) : []),
    ...piecesAtStart(maze).flatMap((piece) => itemSprites(scenery, piece)),
  ];
  for (const { at, radius, paint, turn, motion } of sprites) {
    if (motion !== 'sink') new Pen(context).at(at.x, at.y, Math.max(radius, LEAST_RADIUS / frame.scale), paint, turn);
  }
  return overlay(props.over) || again;
}

/** A maze to look at, filling its parent. The camera stays put for as long as the grid and its size do. */
export function MazeView(props: MazeViewProps): VNode {
  const { maze, label, revision, interactive = true } = props;
  const { kind, planeWidth, planeHeight } = maze.grid.layout;
  const canvas = useRef<HTMLCanvasElement>(null);
  const look = currentLook(maze);
  const scenery = useMemo(() => new Scenery(maze, look), [maze, revision, look.wall, look.floor]);
  const latest = useRef({ props, scenery, wake: () => {} });
  Object.assign(latest.current, { props, scenery });

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const context = element.getContext('2d') as CanvasRenderingContext2D;
    const camera = new Camera(wholePlane(maze.grid.layout));
    const life = new AbortController();
    const began = performance.now();
    let zoomed = false;
    const wake = frameLoop(() => {
      const { area, scale, width, height } = camera;
      fitCanvas(context, width, height);
      context.transform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
      const frame = { area, scale, elapsed: performance.now() - began };
      return width * height > 0 && paint(context, frame, latest.current.scenery, latest.current.props);
    }, life.signal);
    const resized = (): void => {
      camera.resize(element.clientWidth, element.clientHeight);
      camera.aimAt({ ...camera.aim, scale: zoomed ? camera.scale : 0 });
      camera.arrive();
      wake();
    };
    const panned = (): void => {
      zoomed = camera.scale > camera.fitScale;
      element.classList.toggle('zoomed', zoomed);
      wake();
    };
    const tap = (at: Point): void => {
      const { maze, onTap } = latest.current.props;
      const { x, y } = camera.toPlane(at);
      const cell = maze.grid.layout.cellUnder(x, y);
      if (maze.grid.has(cell)) onTap?.(cell);
    };
    latest.current.wake = wake;
    watchSize([element], resized, life.signal);
    panned();
    if (interactive)
      watchGestures(element, camera, (at) => panStroke(camera, at, panned, () => tap(at)), panned, life.signal);
    return () => life.abort();
  }, [kind, planeWidth, planeHeight, interactive]);

  useLayoutEffect(() => latest.current.wake());
  return <canvas ref={canvas} class={interactive ? 'maze-view live' : 'maze-view'} role="img" aria-label={label} />;
}
