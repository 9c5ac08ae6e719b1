import { signal } from '@preact/signals';
import type { Area } from '../../grid/layout.ts';
import { centreOf } from '../../maze/places.ts';
import type { Pilot } from '../play/pilot.ts';
import type { PlayProps } from '../play/props.ts';
import type { Happening, Session } from '../play/session.ts';
import { reducedMotion } from '../theme.ts';
import { Camera } from './camera.ts';
import { Director } from './director.ts';
import { frameLoop, watchSize } from './frames.ts';
import { watchGestures } from './gestures.ts';
import type { MakeLayer, Screen } from './layer.ts';
import type { Look } from './looks.ts';
import { Mosaic } from './mosaic.ts';
import { boardBusy, type Parts } from './parts.ts';
import { pressStroke } from './press.ts';
import { Scene } from './scene.ts';
import { Scenery } from './scenery.ts';
import { floorOf } from './walker.ts';

/** Tiles are repainted once a zoom has rested for this many milliseconds. */
const ZOOM_REST = 120;
/** A world that scrolls, has floors or is dark is repainted much: so with at most this many pixels to a CSS pixel. */
const BUSY_RATIO = 2;
const CLASSIC_CELL = 30;
/** In cells: how much of a world shows past the edge of a maze that the camera follows. */
const WORLD_VERGE = { x: 1, y: 1.8 };

/** Joins a session to the screen: input in, frames out. */
export class Stage implements Screen {
  readonly camera: Camera;
  readonly director: Director;
  /** The floor that is shown. */
  readonly floor = signal(0);
  scenery!: Scenery;
  scene!: Scene;
  element!: HTMLElement;
  wake = (): void => {};
  /** None while a world or a layer is on its way. The game can be played, but nothing is painted. */
  #layers: MakeLayer[] = [];
  #mosaic?: Mosaic;
  #measure = (): void => {};
  #pannedAt = -ZOOM_REST;

  constructor(
    readonly session: Session,
    private readonly pilot: Pilot,
    public props: PlayProps,
  ) {
    const { course, position, maze } = session.game;
    this.floor.value = floorOf(course, position.spot);
    this.camera = new Camera(maze.grid.layout.floorArea(this.floor.peek()));
    this.director = new Director(this.camera, props.overview !== false);
  }

  setLook(look: Look): void {
    const { camera } = this;
    this.scenery = new Scenery(this.props.maze, look, camera.bounds);
    camera.largestFit = look.hops && matchMedia('(pointer: fine)').matches ? CLASSIC_CELL : 72;
    camera.verge = look.place ? WORLD_VERGE : { x: 0.25, y: 0.25 };
    this.#mosaic = undefined;
    this.#measure();
  }

  setLayers(layers: MakeLayer[]): void {
    this.#layers = layers;
    this.scene.setLayers(layers);
    this.spoil();
    this.wake();
  }

  spoil(area?: Area): void {
    this.#mosaic?.spoil(area);
  }

  /** Needs a look. Returns the way to stop. */
  start(parts: Parts): () => void {
    const life = new AbortController();
    const { camera, director, session, pilot } = this;
    const { board, room } = parts;
    const react = (happening: Happening): void => this.#react(happening);
    this.element = board;
    this.wake = frameLoop((ms) => this.#frame(ms, parts), life.signal);
    react({ kind: 'start' });
    session.listeners.add(react);
    this.#measure = (): void => {
      parts.measure(camera, this.scenery);
      this.wake();
    };
    watchSize([board, room], this.#measure, life.signal);
    const controls = { session, pilot, camera, director, wake: this.wake, panned: () => this.#panned() };
    watchGestures(board, camera, (at, event) => pressStroke(controls, at, event), controls.panned, life.signal);
    director.aim(this.scene.player.at);
    camera.arrive();
    return () => {
      life.abort();
      boardBusy.value = false;
      session.listeners.delete(react);
    };
  }

  toggleOverview(): void {
    this.director.toggleOverview();
    this.wake();
  }

  backToPlayer(): void {
    this.director.resume();
    this.wake();
  }

  zoom(factor: number): void {
    const player = this.camera.toScreen(this.scene.player.at);
    this.camera.pull(player, player, factor);
    this.#panned();
  }

  #panned(): void {
    this.#pannedAt = performance.now();
    this.director.panned();
    this.wake();
  }

  #react(happening: Happening): void {
    if (happening.kind === 'start') {
      this.scene = new Scene(this);
      this.setLayers(this.#layers);
    } else this.scene.react(happening);
    this.wake();
    if (happening.kind === 'others') return;
    if (this.session.won || this.props.watching) this.director.showWhole();
    else this.director.resume();
    this.element.removeAttribute('data-view');
  }

  #showFloor(floor: number, parts: Parts): void {
    if (!reducedMotion.value) parts.climb(floor > this.floor.value);
    this.floor.value = floor;
    this.camera.shiftTo(this.props.maze.grid.layout.floorArea(floor));
    this.setLook(this.scenery.look);
  }

  #frame(ms: number, parts: Parts): boolean {
    const { camera } = this;
    const running = this.pilot.advance(ms);
    const moving = this.scene.advance(ms);
    const { player } = this.scene;
    if (player.floor !== this.floor.value) this.#showFloor(player.floor, parts);
    this.director.aim(player.at);
    // A new look or floor is painted once, where the camera is heading.
    if (reducedMotion.value || !this.#mosaic) camera.arrive();
    const gliding = camera.advance(ms);
    const zooming = camera.scale !== camera.aim.scale || performance.now() - this.#pannedAt < ZOOM_REST;
    if (this.#layers.length === 0 || camera.width === 0) return running || moving;
    const { goals, rules, grid } = this.props.maze;
    const busyArt = this.scenery.look.place && (this.director.tooLarge || rules?.sight || grid.layout.floors > 1);
    const ratio = Math.min(devicePixelRatio, busyArt ? BUSY_RATIO : Infinity);
    if (this.#mosaic?.ratio !== ratio) this.#mosaic = new Mosaic(parts.mosaic, this.scenery, this, ratio);
    this.#mosaic.show(camera, zooming, gliding);
    const { drafted } = this.#mosaic;
    const again = running || moving || gliding || zooming || drafted;
    // Two who are to meet are each other's goal.
    const sought = goals.length > 0 ? goals : this.session.others.map((other) => other.spotAt(0));
    const goal = sought.find((spot) => floorOf(this.scene.game.course, spot) === player.floor);
    parts.show(camera, {
      goal: goal === undefined ? goal : centreOf(this.props.maze, goal),
      player: this.director.roaming && !this.props.watching ? player.at : undefined,
      settled: !(running || gliding || drafted || player.way.length > 0),
      busy: again,
    });
    return again;
  }
}
