// The board is a mosaic of small canvases. Following the player only slides them, which the compositor does, and a
// move repaints a patch of a few cells. So a frame costs the same whatever the size of the maze or the screen.
import { wholePlane } from '../../draw/walls.ts';
import type { Area } from '../../grid/layout.ts';
import type { Camera } from './camera.ts';
import { common, grown, overlaps, union } from './geometry.ts';
import type { Window } from './view.ts';

/** In device pixels. */
const SIDE = 384;
/** The first tile starts this share of its side before the plane, so that the outer wall needs no tiles of its own. */
const LEAD = 0.25;
/** While zooming, tiles are stretched, up to this factor, rather than repainted. */
const MOST_STRETCH = 1.6;

interface Tile {
  context: CanvasRenderingContext2D;
  column: number;
  row: number;
  area: Area;
  stale: Area | null;
}

export class Tiles {
  readonly #shown = new Map<string, Tile>();
  readonly #spare: CanvasRenderingContext2D[] = [];
  /** The CSS pixels a cell and the pixel ratio that the tiles are painted for. */
  #scale = 0;
  #ratio = 0;

  constructor(
    private readonly mosaic: HTMLElement,
    private readonly paint: (context: CanvasRenderingContext2D, window: Window) => void,
  ) {}

  /** Marks an area, or everything, to be painted again. */
  spoil(area?: Area): void {
    for (const tile of this.#shown.values()) {
      const stale = area ?? tile.area;
      if (overlaps(stale, tile.area)) tile.stale = union(stale, tile.stale ?? stale);
    }
  }

  show(camera: Camera, zooming: boolean): void {
    const drift = Math.max(camera.scale / this.#scale, this.#scale / camera.scale);
    if (drift > (zooming ? MOST_STRETCH : 1) || this.#ratio !== devicePixelRatio) {
      this.#keepOnly(() => false);
      [this.#scale, this.#ratio] = [camera.scale, devicePixelRatio];
    }
    const { area } = camera;
    const span = SIDE / this.#ratio / this.#scale;
    // Thick walls and the pieces reach a little past the plane. Beyond that, a tile would be blank.
    const painted = common(area, grown(wholePlane(camera.layout), Math.max(0.26, 8 / this.#scale)));
    this.#keepOnly((tile) => overlaps(tile.area, painted));
    for (let row = Math.floor(painted.top / span + LEAD); (row - LEAD) * span < painted.bottom; row++) {
      for (let column = Math.floor(painted.left / span + LEAD); (column - LEAD) * span < painted.right; column++) {
        const name = `${column},${row}`;
        this.#refresh(this.#shown.get(name) ?? this.#add(name, column - LEAD, row - LEAD, span));
      }
    }
    // Whole device pixels keep the walls crisp.
    const [x, y] = [area.left, area.top].map((at) => Math.round(-at * camera.scale * this.#ratio) / this.#ratio);
    this.mosaic.style.transform = `translate(${x}px,${y}px) scale(${camera.scale / this.#scale})`;
  }

  #keepOnly(wanted: (tile: Tile) => boolean): void {
    for (const [name, tile] of this.#shown) {
      if (wanted(tile)) continue;
      this.#shown.delete(name);
      this.#spare.push(tile.context);
      tile.context.canvas.style.visibility = 'hidden';
    }
  }

  #add(name: string, column: number, row: number, span: number): Tile {
    const context = this.#spare.pop() ?? this.#newContext();
    const side = SIDE / this.#ratio;
    context.canvas.style.cssText = `width:${side}px;transform:translate(${column * side}px,${row * side}px)`;
    const area = { left: column * span, top: row * span, right: (column + 1) * span, bottom: (row + 1) * span };
    const tile = { context, column, row, area, stale: area };
    this.#shown.set(name, tile);
    return tile;
  }

  #newContext(): CanvasRenderingContext2D {
    const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
    return this.mosaic.appendChild(canvas).getContext('2d') as CanvasRenderingContext2D;
  }

  #refresh(tile: Tile): void {
    const { context, stale } = tile;
    if (!stale) return;
    tile.stale = null;
    const pixels = this.#scale * this.#ratio;
    const [x, y] = [tile.column * SIDE, tile.row * SIDE];
    const left = Math.max(x, Math.floor(stale.left * pixels));
    const top = Math.max(y, Math.floor(stale.top * pixels));
    const right = Math.min(x + SIDE, Math.ceil(stale.right * pixels));
    const bottom = Math.min(y + SIDE, Math.ceil(stale.bottom * pixels));
    context.save();
    context.beginPath();
    context.rect(left - x, top - y, right - left, bottom - top);
    context.clip();
    context.clearRect(0, 0, SIDE, SIDE);
    context.transform(pixels, 0, 0, pixels, -x, -y);
    const area = { left: left / pixels, top: top / pixels, right: right / pixels, bottom: bottom / pixels };
    this.paint(context, { area, scale: this.#scale });
    context.restore();
  }
}
