import type { VNode } from 'preact';
import type { PlayProps } from './props.ts';

export function Play({ title }: PlayProps): VNode {
  return <h1>{title}</h1>;
}
