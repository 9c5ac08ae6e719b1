import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../ui/icon.tsx';
import { t } from './words.ts';

const downIcon = 'M6 9l6 6 6-6';
/** In characters. */
const LONG = 90;

/** The note on its card. An arrow shows while more of it lies below, so that nobody misses its last line. */
export function Note({ text }: { text: string }): VNode {
  const card = useRef<HTMLElement>(null);
  const [more, setMore] = useState(false);
  const look = (): void => {
    const { scrollHeight, scrollTop, clientHeight } = card.current as HTMLElement;
    setMore(scrollHeight - scrollTop - clientHeight > 16);
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(look);
    observer.observe(card.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  const classes = text.length > LONG ? 'gift-note long' : 'gift-note';
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long note scrolls, also by keyboard.
    <section ref={card} class={classes} aria-label={t.note} tabIndex={0} onScroll={look}>
      <p dir="auto" data-testid="note">
        {text}
      </p>
      {more && (
        <div class="gift-more" data-testid="more">
          <Icon path={downIcon} />
        </div>
      )}
    </section>
  );
}
