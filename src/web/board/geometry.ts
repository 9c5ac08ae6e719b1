import type { Area, Layout } from '../../grid/layout.ts';
import type { Point } from '../../maze/places.ts';

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** Degrees clockwise from up, 0 to 360. */
export function headingTo(from: Point, to: Point): number {
  return ((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;
}

/** The smaller angle between two headings. */
export function turnBetween(one: number, other: number): number {
  return Math.abs(((one - other + 540) % 360) - 180);
}

export function ahead({ x, y }: Point, heading: number, length: number): Point {
  const angle = (heading * Math.PI) / 180;
  return { x: x + length * Math.sin(angle), y: y - length * Math.cos(angle) };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function around({ x, y }: Point, reach: number): Area {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

export function grown({ left, top, right, bottom }: Area, by: number): Area {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function union(one: Area, other: Area): Area {
  return {
    left: Math.min(one.left, other.left),
    top: Math.min(one.top, other.top),
    right: Math.max(one.right, other.right),
    bottom: Math.max(one.bottom, other.bottom),
  };
}

export function common(one: Area, other: Area): Area {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

export function overlaps(one: Area, other: Area): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

export function holds({ left, top, right, bottom }: Area, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function covers(one: Area, other: Area): boolean {
  return one.left <= other.left && one.top <= other.top && one.right >= other.right && one.bottom >= other.bottom;
}

export function middleOf({ left, top, right, bottom }: Area): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A number from 0 to 1 that looks random, and is always the same for one point. */
export function chanceAt(x: number, y: number): number {
  let bits = Math.imul(Math.round(x * 64) + 101, 0x9e3779b1) ^ Math.imul(Math.round(y * 64) + 57, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return (Math.imul(bits ^ (bits >>> 13), 0x297a2d39) >>> 0) / 2 ** 32;
}

/** No part of a cell, nor of its walls, lies farther than this across or down from its middle. */
export function reachOf(layout: Layout): number {
  return layout.round || layout.irregular ? layout.cellReach : 0.85;
}

/** Whether every wall runs across or down, so that square ends meet cleanly. */
export function hasSquareCorners({ straightOn }: Layout): boolean {
  return straightOn === 0b1111;
}
