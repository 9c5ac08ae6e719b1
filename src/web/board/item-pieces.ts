// Keys, doors, portals and chasers. Each is painted round the origin, within a radius of 1.
import { drawChaser, drawDoor, drawEmblem, drawKey, groupStyle } from '../../draw/items.ts';
import { drawDot } from '../../draw/marks.ts';
import type { Item } from '../../maze/sections/play.ts';
import { fill, stroke } from './brush.ts';
import { paintEyes } from './pieces.ts';

type Context = CanvasRenderingContext2D;

/** `held` says that the key of the item's group has been picked up. A rim of `floor` parts an item from thick walls. */
export function paintItem(context: Context, { kind, group }: Item, held: boolean, floor: string): void {
  const { colour } = groupStyle(group);
  if (kind === 'key' && !held) {
    stroke(context, floor, 0.56, () => drawKey(context, group));
    stroke(context, colour, 0.24);
  }
  if (kind === 'door') {
    context.globalAlpha = held ? 0.25 : 1;
    stroke(context, floor, 0.3, () => drawDoor(context));
    fill(context, colour, () => drawDoor(context));
    fill(context, '#fff', () => drawEmblem(context, group, 0, 0.08, 0.36));
  }
  if (kind === 'portal') {
    fill(context, '#171a2e', () => drawDot(context, 0, 0, 0.86));
    stroke(context, colour, 0.36);
    fill(context, '#fff', () => drawEmblem(context, group, 0, 0, 0.34));
  }
}

export function paintChaser(context: Context, { group }: Item, heading: number): void {
  const colour = group > 0 ? '#b81fb0' : '#7c4dde';
  context.scale(0.85, 0.85);
  fill(context, colour, () => drawChaser(context));
  stroke(context, colour, 0.2);
  paintEyes(context, heading);
  // A fast one bares its teeth.
  if (group > 0) {
    fill(context, '#fff', () => {
      for (const x of [-0.42, 0.06]) {
        context.moveTo(x, 0.26);
        context.lineTo(x + 0.36, 0.26);
        context.lineTo(x + 0.18, 0.64);
      }
    });
  }
}
