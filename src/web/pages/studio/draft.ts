// What the maker has chosen. It outlasts a visit to the game and a reload.
import { type ReadonlySignal, signal } from '@preact/signals';
import { type AlgorithmName, algorithmNames } from '../../../generate/algorithms.ts';
import { type Ends, endKinds } from '../../../generate/ends.ts';
import { gridKinds } from '../../../grid/grid.ts';
import type { GridKind } from '../../../grid/layout.ts';
import type { Mask } from '../../../grid/shapes/ink.ts';
import { type ShapeName, shapeNames } from '../../../grid/shapes/outlines.ts';
import { isNewer, readStored, writeStored } from '../../store/storage.ts';

export const OWN_SHAPES = ['text', 'paint', 'picture'] as const;
export type ShapeChoice = 'plain' | ShapeName | (typeof OWN_SHAPES)[number];
export type Position = [x: number, y: number];

export interface Draft {
  grid: GridKind;
  /** As typed. Empty leaves it to the shape or the difficulty. */
  size: string;
  /** 0 for any. */
  difficulty: number;
  shape: ShapeChoice;
  text: string;
  /** A 0 or a 1 for each pixel of the painter's square. */
  painting: string;
  /** Not stored: its file is still on the device. */
  picture: Mask | null;
  /** Whether the shape is drawn by the route, and not by the outline. */
  hidden: boolean;
  algorithm: AlgorithmName;
  loops: number;
  straightness: number;
  weave: boolean;
  ends: Ends | 'usual';
  start: Position | null;
  goal: Position | null;
  seed: string;
}

const KEY = 'studio';
const VERSION = 1;
const CHOICES: Partial<Record<keyof Draft, readonly string[]>> = {
  grid: gridKinds,
  shape: ['plain', ...shapeNames, 'text', 'paint'],
  algorithm: algorithmNames,
  ends: endKinds,
};

/** Short enough to read out or write down. */
export const newSeed = (): string => String(100_000 + Math.floor(Math.random() * 900_000));

export function freshDraft(): Draft {
  return {
    grid: 'square',
    size: '',
    difficulty: 0,
    shape: 'plain',
    text: '',
    painting: '',
    picture: null,
    hidden: false,
    algorithm: 'kruskal',
    loops: 0,
    straightness: 0,
    weave: false,
    ends: 'usual',
    start: null,
    goal: null,
    seed: newSeed(),
  };
}

function isSound(name: keyof Draft, value: unknown, usual: unknown): boolean {
  if (name === 'start' || name === 'goal') return Array.isArray(value) && value.length === 2;
  return CHOICES[name]?.includes(value as string) ?? (usual !== null && typeof value === typeof usual);
}

function load(): Draft {
  const stored = readStored(KEY);
  const values: Record<string, unknown> = isNewer(stored, VERSION) ? {} : Object(stored);
  const usual = freshDraft();
  const kept = (Object.keys(usual) as (keyof Draft)[]).filter((name) => isSound(name, values[name], usual[name]));
  return { ...usual, ...Object.fromEntries(kept.map((name) => [name, values[name]])) };
}

const current = signal(load());

export const draft: ReadonlySignal<Draft> = current;

export function setDraft(next: Draft): void {
  current.value = next;
  if (!isNewer(readStored(KEY), VERSION)) writeStored(KEY, { version: VERSION, ...next, picture: null });
}

export function change(changes: Partial<Draft>): void {
  setDraft({ ...current.value, ...changes });
}

/** A change to which cells exist, after which ends placed by hand would be somewhere else. */
export function reshape(changes: Partial<Draft>): void {
  change({ start: null, goal: null, ...changes });
}
