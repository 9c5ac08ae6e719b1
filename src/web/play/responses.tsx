import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { giveFeedback } from './feedback.ts';
import { Narrator } from './narrator.tsx';
import type { PlayProps } from './props.ts';
import type { Happening, Session } from './session.ts';
import { WinPanel } from './win-panel.tsx';

/** All that answers the player: speech, sound, vibration and the win panel. It loads at their first touch or key. */
export default function Responses({ session, ...props }: PlayProps & { session: Session }): VNode {
  void session.phase.value;
  const { game, won } = session;
  const win = useMemo(() => won && !props.won && session.win(props.par), [game, won]);
  useLayoutEffect(() => {
    const respond = (happening: Happening): void => giveFeedback(session, happening);
    session.listeners.add(respond);
    return () => void session.listeners.delete(respond);
  }, [session]);
  return (
    <>
      <Narrator session={session} />
      {win && <WinPanel {...props} win={win} restart={() => session.restart()} />}
    </>
  );
}
