// Each sprite is a small canvas of its own, so moving one repaints nothing.
import './motions.css';
import { repaint } from './easel.ts';
import { around, overlaps } from './geometry.ts';
import { Pen } from './pen.ts';
import { ART_REACH, LEAST_RADIUS, type Sprite } from './sprite.ts';
import type { Window } from './view.ts';

interface Shown {
  holder: HTMLElement;
  canvas: HTMLCanvasElement;
  /** What it was last shown as, at what scale, and painted as. */
  sprite?: Sprite;
  scale?: number;
  painted?: string;
}

export class SpriteSheet {
  /** For each layer, by id. */
  readonly #shown: Map<string, Shown>[] = [];

  constructor(private readonly sheet: HTMLElement) {
    sheet.replaceChildren();
  }

  /** Shows the sprites of each layer that lie in a window, later layers on top. The same object again costs nothing. */
  show(layers: Sprite[][], { area, scale }: Window): void {
    layers.forEach((sprites, depth) => {
      const before = this.#shown[depth];
      if (!before?.size && sprites.length === 0) return;
      const now = new Map<string, Shown>();
      for (const sprite of sprites) {
        const radius = Math.max(sprite.radius, LEAST_RADIUS / scale);
        if (!overlaps(area, around(sprite.at, 4 * radius))) continue;
        const shown = before?.get(sprite.id) ?? this.#add(sprite, depth);
        now.set(sprite.id, shown);
        if (shown.sprite !== sprite || shown.scale !== scale) update(shown, sprite, radius, scale);
      }
      before?.forEach(({ holder }, id) => void (now.has(id) || holder.remove()));
      this.#shown[depth] = now;
    });
  }

  #add({ chance = 0 }: Sprite, depth: number): Shown {
    const holder = this.sheet.appendChild(document.createElement('div'));
    holder.style.cssText = `z-index:${depth};--chance:${chance}`;
    return { holder, canvas: holder.appendChild(document.createElement('canvas')) };
  }
}

function update(shown: Shown, sprite: Sprite, radius: number, scale: number): void {
  const { holder, canvas } = shown;
  const { at, pose, motion = '', label = '', transform = '', turn = 0, opacity = 1 } = sprite;
  const ratio = devicePixelRatio;
  const half = Math.ceil(ART_REACH * radius * scale * ratio);
  const painted = `${half} ${pose} ${motion} ${label}`;
  if (shown.painted !== painted) {
    if (canvas.className !== motion) canvas.className = motion;
    if (holder.dataset.label !== label) holder.dataset.label = label;
    holder.style.width = `${(2 * half) / ratio}px`;
    repaint(canvas, 2 * half, 2 * half, (context) => new Pen(context).at(half, half, half / ART_REACH, sprite.paint));
  }
  const corner = (middle: number): number => (Math.round(middle * scale * ratio) - half) / ratio;
  holder.style.transform = `translate(${corner(at.x)}px,${corner(at.y)}px) rotate(${turn}deg) ${transform}`;
  if (opacity !== (shown.sprite?.opacity ?? 1)) holder.style.opacity = `${opacity}`;
  Object.assign(shown, { sprite, scale, painted });
}
