// The board is a mosaic of small canvases. Following the player only slides them, which the compositor does, and a
// move repaints a patch of a few cells. So a frame costs the same whatever the size of the maze or the screen.
import type { Area } from '../../grid/layout.ts';
import { repaint } from './easel.ts';
import { common, covers, grown, holds, middleOf, overlaps, union } from './geometry.ts';
import type { Window } from './view.ts';

/** A tile's side is about this many of the screen's pixels, in steps of so many CSS pixels. */
const [SIDE, STEP] = [384, 32];
/** The first tile starts this share of its side before the plane, so that the outer wall needs no tiles of its own. */
const LEAD = 0.25;
const MOST_SPARE = 16;
/** In tiles: those this near the screen are kept, since a route winds back on itself. */
const KEPT = 2;
/** After painting for this many milliseconds in a frame, with more tiles than this to go, a draft stands in for them. */
const [PAINTING_MS, MOST_UNDRAFTED] = [8, 6];

interface Tile {
  /** None for as long as the tile is blank. */
  canvas?: HTMLCanvasElement;
  column: number;
  row: number;
  area: Area;
  stale: Area | null;
}

/** One picture of many tiles, at a pixel to a CSS pixel. It lies under them until all are painted. */
interface Draft {
  canvas: HTMLCanvasElement;
  area: Area;
}

export interface Painter {
  paint(context: CanvasRenderingContext2D, window: Window): void;
  /** False only where `paint` would leave no mark. */
  marks(window: Window): boolean;
  /** Whether `paint` covers every pixel, which spares the compositor from blending. */
  readonly opaque?: boolean;
}

export class Tiles {
  readonly #shown = new Map<string, Tile>();
  readonly #spare: HTMLCanvasElement[] = [];
  /** The canvas pixels to a cell that the tiles are painted for, and to a tile's side. */
  #pixels = 0;
  readonly #side: number;
  #draft?: Draft;
  /** All the tiles here are up to date. */
  #ready?: Area;

  constructor(
    private readonly sheet: HTMLElement,
    private readonly painter: Painter,
    /** Canvas pixels to a CSS pixel. */
    private readonly ratio: number,
  ) {
    // Tiles must start on whole pixels, of the canvas and of a screen with a ratio such as 2.625, or seams show.
    this.#side = 4 * Math.round(Math.round(SIDE / STEP / devicePixelRatio) * (STEP / 4) * ratio);
    sheet.replaceChildren();
  }

  /** Whether it needs another frame to be sharp. */
  get drafted(): boolean {
    return this.#draft !== undefined;
  }

  /** Marks an area, or everything, to be painted again. */
  spoil(area?: Area): void {
    this.#ready = undefined;
    for (const tile of this.#shown.values()) {
      const stale = area ?? tile.area;
      if (overlaps(stale, tile.area)) tile.stale = union(stale, tile.stale ?? stale);
    }
  }

  /** Brings the tiles in a window up to date, and lets go of those far from it. Says whether it painted. */
  show({ area, scale }: Window): boolean {
    const pixels = scale * this.ratio;
    if (pixels === this.#pixels && this.#ready && covers(this.#ready, area)) return false;
    const near = grown(area, (KEPT * this.#side) / pixels);
    if (pixels !== this.#pixels) this.#dropDraft();
    this.#keepOnly((tile) => pixels === this.#pixels && overlaps(tile.area, near));
    this.#pixels = pixels;
    const tiles = this.#placesIn(area).map((place) => this.#shown.get(place.join()) ?? this.#add(...place));
    const due = tiles.filter((tile) => tile.stale);
    const mayDraft = this.painter.opaque && this.ratio > 1;
    const until = performance.now() + PAINTING_MS;
    const painted = due.filter((tile, index) => {
      if (performance.now() < until) return this.#refresh(tile);
      if (mayDraft && due.length - index > MOST_UNDRAFTED) this.#draft ??= this.#draftOf(due.slice(index));
      return !(this.#draft && holds(this.#draft.area, middleOf(tile.area))) && this.#refresh(tile);
    });
    if (painted.length === due.length) this.#dropDraft();
    this.#ready = this.#draft ? undefined : tiles[0] && union(tiles[0].area, tiles[tiles.length - 1].area);
    for (const canvas of this.#spare.splice(MOST_SPARE)) canvas.remove();
    return painted.length > 0;
  }

  /** Paints one missing tile of an area that is about to be seen, so that a whole row never falls due in one frame. */
  prepare(area: Area): void {
    const missing = this.#placesIn(area).find((place) => !this.#shown.has(place.join()));
    if (missing) this.#refresh(this.#add(...missing));
  }

  #draftOf(tiles: Tile[]): Draft {
    const [area, scale] = [tiles.map((tile) => tile.area).reduce(union), this.#pixels / this.ratio];
    const [left, top] = [area.left * scale, area.top * scale];
    const [width, height] = [area.right * scale - left, area.bottom * scale - top].map(Math.round);
    const canvas = document.createElement('canvas');
    canvas.style.transform = `translate(${left}px,${top}px)`;
    this.sheet.prepend(canvas);
    repaint(canvas, width, height, (context) => {
      context.transform(scale, 0, 0, scale, -left, -top);
      this.painter.paint(context, { area, scale });
    });
    return { canvas, area };
  }

  #dropDraft(): void {
    this.#draft?.canvas.remove();
    this.#draft = undefined;
  }

  #placesIn({ left, top, right, bottom }: Area): [column: number, row: number][] {
    const span = this.#side / this.#pixels;
    const places: [number, number][] = [];
    for (let row = Math.floor(top / span + LEAD); (row - LEAD) * span < bottom; row++) {
      for (let column = Math.floor(left / span + LEAD); (column - LEAD) * span < right; column++) {
        places.push([column, row]);
      }
    }
    return places;
  }

  #keepOnly(wanted: (tile: Tile) => boolean): void {
    for (const [name, tile] of this.#shown) {
      if (wanted(tile)) continue;
      this.#shown.delete(name);
      if (!tile.canvas) continue;
      this.#spare.push(tile.canvas);
      tile.canvas.style.visibility = 'hidden';
    }
  }

  #add(wholeColumn: number, wholeRow: number): Tile {
    const [column, row, span] = [wholeColumn - LEAD, wholeRow - LEAD, this.#side / this.#pixels];
    const area = { left: column * span, top: row * span, right: (column + 1) * span, bottom: (row + 1) * span };
    const tile = { column, row, area, stale: area };
    this.#shown.set(`${wholeColumn},${wholeRow}`, tile);
    return tile;
  }

  #canvasFor({ column, row }: Tile): HTMLCanvasElement {
    const canvas = this.#spare.pop() ?? this.sheet.appendChild(document.createElement('canvas'));
    const side = this.#side / this.ratio;
    canvas.style.cssText = `width:${side}px;transform:translate(${column * side}px,${row * side}px)`;
    return canvas;
  }

  #refresh(tile: Tile): boolean {
    const { canvas, stale } = tile;
    if (!stale) return false;
    const [pixels, side, { painter }] = [this.#pixels, this.#side, this];
    const scale = pixels / this.ratio;
    tile.stale = null;
    if (!canvas && !painter.marks({ area: tile.area, scale })) return false;
    const [x, y] = [tile.column * side, tile.row * side];
    const patch = canvas && {
      left: Math.max(0, Math.floor(stale.left * pixels) - x),
      top: Math.max(0, Math.floor(stale.top * pixels) - y),
      right: Math.min(side, Math.ceil(stale.right * pixels) - x),
      bottom: Math.min(side, Math.ceil(stale.bottom * pixels) - y),
    };
    const area = patch ? common(tile.area, grown(stale, 1 / pixels)) : tile.area;
    const paint = (context: CanvasRenderingContext2D): void => {
      context.transform(pixels, 0, 0, pixels, -x, -y);
      painter.paint(context, { area, scale });
    };
    tile.canvas ??= this.#canvasFor(tile);
    repaint(tile.canvas, side, side, paint, { patch, opaque: painter.opaque });
    return true;
  }
}
