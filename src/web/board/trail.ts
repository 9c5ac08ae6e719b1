import { drawRoute } from '../../draw/route.ts';
import type { Sink } from '../../draw/sink.ts';
import type { Course } from '../../game/rules.ts';
import type { Area } from '../../grid/layout.ts';
import { centreOf } from '../../maze/places.ts';
import { cellOf } from '../../maze/spots.ts';
import { around, overlaps, union } from './geometry.ts';
import { isLeap } from './walker.ts';

/** Steps to a stretch. A patch of the screen draws only the stretches whose bounds touch it. */
const STRETCH = 32;

/** A line through spots, which may be very long. */
export class Trail {
  readonly #bounds: Area[] = [];

  constructor(
    private readonly course: Course,
    readonly spots: number[],
  ) {}

  /** Grows the line, or shortens it when the step goes back along it. */
  stepTo(spot: number): void {
    if (this.spots[this.spots.length - 2] === spot) this.spots.pop();
    else this.spots.push(spot);
    this.#bounds.length = Math.min(this.#bounds.length, Math.max(0, Math.floor((this.spots.length - 2) / STRETCH)));
  }

  /** The spots from `first` up to `last`, both included, where they touch an area. */
  draw(sink: Sink, area: Area, first = 0, last = this.spots.length - 1): void {
    const { course, spots } = this;
    for (let stretch = Math.floor(first / STRETCH); stretch * STRETCH < last; stretch++) {
      if (!overlaps(area, this.#boundsOf(stretch))) continue;
      const end = Math.min(last, (stretch + 1) * STRETCH);
      for (let from = Math.max(first, stretch * STRETCH), to = from; to <= end; to++) {
        if (to < end && !isLeap(course, spots[to], spots[to + 1])) continue;
        const cells = spots.slice(from, to + 1).map((spot) => cellOf(course.maze, spot));
        drawRoute(course.maze, cells, sink);
        from = to + 1;
      }
    }
  }

  #boundsOf(stretch: number): Area {
    this.#bounds[stretch] ??= this.spots
      .slice(stretch * STRETCH, (stretch + 1) * STRETCH + 1)
      .map((spot) => around(centreOf(this.course.maze, spot), 1))
      .reduce(union);
    return this.#bounds[stretch];
  }
}
