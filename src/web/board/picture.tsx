import './picture.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fitCanvas } from './fit-canvas.ts';
import { Pen } from './pen.ts';

interface PictureProps {
  /** Gets the size in CSS pixels, with the origin at the top left. Give the same function until the picture changes. */
  paint: (pen: Pen, width: number, height: number) => void;
  class?: string;
}

/** Art in the page, as decoration. It fills its parent unless its class gives it a size. */
export function Picture({ paint, class: name = '' }: PictureProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const observer = new ResizeObserver(() => {
      const { clientWidth, clientHeight } = element;
      const context = element.getContext('2d') as CanvasRenderingContext2D;
      fitCanvas(context, clientWidth, clientHeight);
      if (clientWidth * clientHeight > 0) paint(new Pen(context), clientWidth, clientHeight);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [paint]);
  return <canvas ref={canvas} class={`art ${name}`} />;
}
