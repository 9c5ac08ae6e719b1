import './online.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { checkIcon } from '../ui/more-icons.ts';
import { arrivalOf, noteArrival } from './links.ts';
import { refusals, waiting } from './outbox.ts';
import { sendSoon, syncState } from './sync.ts';
import { online } from './text.ts';

const sendIcon = 'M21 3 3 10l7 4 4 7zM10 14l5-5';

/** Nothing reaches the sender of a gift unless this is tapped. */
export default function TellThem({ code }: { code: string }): VNode | null {
  const [, redraw] = useState(false);
  const arrival = arrivalOf(code);
  if (!arrival) return null;
  const { id, told } = arrival;
  const key = `solved.${id}`;
  function tell(): void {
    noteArrival(code, id, true);
    void sendSoon(key, { method: 'POST', path: `/mazes/${id}/solved`, anonymous: true });
    redraw(true);
  }
  function outcome(): string {
    if (waiting.value.includes(key)) return syncState.value === 'behind' ? online.toldLater : online.telling;
    return refusals.has(key) ? online.gone : online.told;
  }
  return (
    <span class="online-told" role="status">
      {told ? (
        <>
          <Icon path={checkIcon} /> {outcome()}
        </>
      ) : (
        <Button icon={sendIcon} onClick={tell}>
          {online.tellThem}
        </Button>
      )}
    </span>
  );
}
