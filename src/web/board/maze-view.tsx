import './maze-view.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { drawRoute } from '../../draw/route.ts';
import type { Maze } from '../../maze/maze.ts';
import { centreOf, type Point } from '../../maze/places.ts';
import { stroke } from './brush.ts';
import { Camera } from './camera.ts';
import { frameLoop, watchSize } from './frames.ts';
import { panStroke, watchGestures } from './gestures.ts';
import { paintChaser, paintItem } from './item-pieces.ts';
import { currentLook } from './look.ts';
import { paintAt, paintEnds } from './pieces.ts';
import { Scenery } from './scenery.ts';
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

/** Returns whether an overlay wants another frame. */
function paint(context: CanvasRenderingContext2D, frame: Frame, scenery: Scenery, props: MazeViewProps): boolean {
  const { maze, route, ends = true } = props;
  const overlay = (layer?: Overlay): boolean => {
    context.save();
    const again = layer?.(context, frame) === true;
    context.restore();
    return again;
  };
  scenery.paintFloor(context, frame, props.tint);
  if (!props.tint) scenery.paintShadow(context, frame);
  const again = overlay(props.under);
  const routeWidth = Math.max(scenery.room * 0.6, 1.5 / frame.scale);
  if (route) stroke(context, scenery.look.player, routeWidth, () => drawRoute(maze, route, context));
  scenery.paintWalls(context, frame);
  if (ends) paintEnds(context, frame, scenery);
  for (const item of maze.items ?? []) {
    paintAt(context, frame, centreOf(maze, item.cell), scenery.room, () =>
      item.kind === 'chaser' ? paintChaser(context, item, 180) : paintItem(context, item, false, scenery.look.floor),
    );
  }
  return overlay(props.over) || again;
}

/** A maze to look at, filling its parent. The camera stays put for as long as the grid and its size do. */
export function MazeView(props: MazeViewProps): VNode {
  const { maze, label, revision, interactive = true } = props;
  const { kind, width, height } = maze.grid.layout;
  const canvas = useRef<HTMLCanvasElement>(null);
  const look = currentLook(maze);
  const scenery = useMemo(() => new Scenery(maze, look), [maze, revision, look.wall, look.floor]);
  const latest = useRef({ props, scenery, wake: () => {} });
  Object.assign(latest.current, { props, scenery });

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const context = element.getContext('2d') as CanvasRenderingContext2D;
    const camera = new Camera(maze.grid.layout);
    const life = new AbortController();
    const began = performance.now();
    let zoomed = false;
    const wake = frameLoop(() => {
      const [across, down] = [camera.width, camera.height].map((length) => Math.round(length * devicePixelRatio));
      if (element.width !== across || element.height !== down) Object.assign(element, { width: across, height: down });
      const { area, scale } = camera;
      const pixels = scale * devicePixelRatio;
      context.resetTransform();
      context.clearRect(0, 0, across, down);
      context.setTransform(pixels, 0, 0, pixels, -area.left * pixels, -area.top * pixels);
      const frame = { area, scale, elapsed: performance.now() - began };
      return across * down > 0 && paint(context, frame, latest.current.scenery, latest.current.props);
    }, life.signal);
    const resized = (): void => {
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
    watchSize(element, camera, resized, life.signal);
    panned();
    if (interactive)
      watchGestures(element, camera, (at) => panStroke(camera, at, panned, () => tap(at)), panned, life.signal);
    return () => life.abort();
  }, [kind, width, height, interactive]);

  useLayoutEffect(() => latest.current.wake());
  return <canvas ref={canvas} class={interactive ? 'maze-view live' : 'maze-view'} role="img" aria-label={label} />;
}
