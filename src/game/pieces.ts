import type { Course, Piece, Position } from './mechanic.ts';
import { itemsOf } from './rules.ts';

/** Every item as it stands in a position, in an order that never changes. Those that roam come with their spots. */
export function piecesOf(course: Course, { memories }: Position): Piece[] {
  return course.mechanics.flatMap((mechanic) => {
    const memory = memories[mechanic.name] ?? 0;
    const spots = mechanic.spots?.(memory);
    return itemsOf(course.maze, mechanic).map((item, index) => ({
      ...item,
      spot: spots?.[index] ?? item.cell,
      on: mechanic.isOn?.(item, memory, course) ?? false,
    }));
  });
}
