// A map for the Tiled editor and the game engines that read its files: a layer of tiles, and the ends as objects.
import { drawDot, drawStar } from '../draw/marks.ts';
import type { Maze } from '../maze/maze.ts';
import { Block, type BlockMap, blockMapOf, checkBlockMap } from './block-map.ts';
import { blockRows } from './block-rows.ts';
import { encodeRaster } from './png.ts';
import { Raster } from './raster.ts';
import { RasterPen } from './raster-pen.ts';
import { GOAL_COLOUR, START_COLOUR, styleOf } from './style.ts';
import type { WriteOptions, Writer } from './writer.ts';

const TILE = 16;
const TILE_TYPES = Object.keys(Block);
const TILE_SIZE = { tilewidth: TILE, tileheight: TILE };
const TILESET = { firstgid: 1, name: 'maze', ...TILE_SIZE, tilecount: TILE_TYPES.length, columns: TILE_TYPES.length };

/** The tileset's picture: a tile for each `Block` in a row, or `count` of them from the `first`. */
export function tilesetPng(options: WriteOptions, first = 0, count = TILE_TYPES.length): Uint8Array {
  const { background, wallColour, routeColour } = styleOf({ ...options, wallColour: options.wallColour ?? '#2b3550' });
  const raster = new Raster(TILE * count, TILE, 4);
  const pen = (ink: number): RasterPen => new RasterPen(raster, TILE, 0, 0, ink);
  if (first === Block.wall) raster.fill(0, 0, TILE, TILE, 1);
  drawDot(pen(2), Block.route - first + 0.5, 0.5, 0.22);
  drawDot(pen(3), Block.start - first + 0.5, 0.5, 0.38);
  drawStar(pen(4), Block.goal - first + 0.5, 0.53, 0.5);
  return encodeRaster(raster, [background, wallColour, routeColour, START_COLOUR, GOAL_COLOUR]);
}

function partsOf({ width, height, start, goals }: BlockMap): Record<'map' | 'tiles', object> & { ends: object[] } {
  const points = [...(start ? [{ name: 'start', at: start }] : []), ...goals.map((at) => ({ name: 'goal', at }))];
  const ends = points.map(({ name, at: [x, y] }, index) => ({
    id: index + 1,
    name,
    type: name,
    x: (x + 0.5) * TILE,
    y: (y + 0.5) * TILE,
  }));
  const kind = { version: '1.8', orientation: 'orthogonal', renderorder: 'right-down' };
  const map = { ...kind, width, height, ...TILE_SIZE, nextlayerid: 3, nextobjectid: ends.length + 1 };
  return { map, tiles: { id: 1, name: 'maze', width, height }, ends };
}

function* tmj(blocks: BlockMap, rows: Iterable<string>, options: WriteOptions): Generator<string> {
  const { map, tiles, ends } = partsOf(blocks);
  const image = options.tileset?.file;
  const types = TILE_TYPES.map((type, id) => ({
    id,
    type,
    properties: [{ name: 'collides', type: 'bool', value: id === Block.wall }],
  }));
  const picture = { image, imagewidth: TILE * TILE_TYPES.length, imageheight: TILE, margin: 0, spacing: 0 };
  const shown = { x: 0, y: 0, opacity: 1, visible: true };
  const objects = ends.map((end) => ({ ...end, point: true, width: 0, height: 0, rotation: 0, visible: true }));
  const unclosed = (value: object): string => JSON.stringify(value).slice(0, -1);
  yield `${unclosed({ type: 'map', ...map, infinite: false, tilesets: [{ ...TILESET, ...picture, tiles: types }] })},\n`;
  yield `"layers":[${unclosed({ type: 'tilelayer', ...tiles, ...shown })},"data":[\n`;
  yield* rows;
  yield `]},\n${JSON.stringify({ type: 'objectgroup', id: 2, name: 'ends', ...shown, objects })}]}\n`;
}

function tag(name: string, attributes: object, content?: string): string {
  const escaped = (value: unknown): string => String(value).replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${pairs.join('')}>${content === undefined ? '' : `${content}</${name}>`}\n`;
}

function* tmx(blocks: BlockMap, rows: Iterable<string>, options: WriteOptions): Generator<string> {
  const { map, tiles, ends } = partsOf(blocks);
  const source = options.tileset?.file;
  const image = source ? tag('image', { source, width: TILE * TILE_TYPES.length, height: TILE }, '') : '';
  // Tiled reads a picture held in the map only when it is that of a single tile.
  const held = (id: number): string => {
    const data = tag('data', { encoding: 'base64' }, btoa(String.fromCharCode(...tilesetPng(options, id, 1))));
    return tag('image', { format: 'png', width: TILE, height: TILE }, data);
  };
  const types = TILE_TYPES.map((type, id) => {
    const collides = tag('property', { name: 'collides', type: 'bool', value: id === Block.wall }, '');
    return tag('tile', { id, type }, tag('properties', {}, collides) + (source ? '' : held(id)));
  });
  yield `<?xml version="1.0" encoding="UTF-8"?>\n${tag('map', map)}${tag('tileset', TILESET, image + types.join(''))}`;
  yield tag('layer', tiles) + tag('data', { encoding: 'csv' });
  yield* rows;
  const objects = ends.map((end) => tag('object', end, '<point/>'));
  yield `</data>\n</layer>\n${tag('objectgroup', { id: 2, name: 'ends' }, objects.join(''))}</map>\n`;
}

export const writer: Writer = {
  check(plan, options) {
    checkBlockMap('tiled', plan, options);
    styleOf(options);
  },
  write(maze: Maze, options) {
    const map = blockMapOf('tiled', maze, options);
    const spelling = { symbols: '12345', separator: ',', rowEnd: ',\n', markEnds: options.marks !== false };
    return (options.tileset?.json ? tmj : tmx)(map, blockRows(map, spelling, options), options);
  },
};
