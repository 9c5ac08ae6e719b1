import './dock.css';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { settings } from '../store/settings.ts';
import { playText as t } from '../strings/play.ts';
import { Icon } from '../ui/icon.tsx';
import { hintIcon, restartIcon, undoIcon } from '../ui/icons.ts';
import { Pad } from './pad.tsx';
import type { Pilot } from './pilot.ts';
import type { Session } from './session.ts';

interface DockProps {
  session: Session;
  pilot: Pilot;
  hint: () => void;
  status: ComponentChildren;
  tools: ComponentChildren;
}

/** What the thumbs reach: the figures, the tools and the direction buttons. */
export function Dock({ session, pilot, hint, status, tools }: DockProps): VNode {
  // The dock is drawn again at every move, and these stay as they are.
  const [ownTools, pad] = useMemo(() => {
    const buttons: [string, string, () => void][] = [
      [undoIcon, t.undo, () => pilot.undo()],
      [hintIcon, t.hint, hint],
      [restartIcon, t.restart, () => session.restart()],
    ];
    return [
      buttons.map(([icon, label, action]) => (
        <button key={icon} type="button" class="tool" onClick={action}>
          <Icon path={icon} />
          {label}
        </button>
      )),
      <Pad key="pad" kind={session.game.maze.grid.layout.kind} step={(heading, held) => pilot.press(heading, held)} />,
    ];
  }, [t.undo]);
  return (
    <div class="dock">
      <div class="dock-side">
        {status}
        <div class="tools">{ownTools}</div>
        {tools}
      </div>
      {settings.value.buttons && pad}
    </div>
  );
}
