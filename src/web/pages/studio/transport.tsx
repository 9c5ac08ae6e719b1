import type { VNode } from 'preact';
import { IconButton } from '../../ui/button.tsx';
import { pauseIcon, playIcon } from '../../ui/more-icons.ts';
import { stepBackIcon, stepIcon } from './icons.ts';
import type { Playback } from './playback.ts';
import { numberText, t } from './words.ts';

export function stepText({ position, replay }: Playback): string {
  return t.stepOf(numberText(position.value), numberText(replay.length));
}

/** Play, pause, step and the scrubber. They wait, disabled, until there is something to play. */
export function Transport({ playback }: { playback?: Playback }): VNode {
  const position = playback?.position.value ?? 0;
  const playing = playback?.playing.value;
  return (
    <fieldset class="studio-transport" disabled={!playback} aria-label={t.tabs.watch}>
      <IconButton icon={playing ? pauseIcon : playIcon} label={playing ? t.pause : t.run} onClick={playback?.toggle} />
      <input
        type="range"
        aria-label={t.scrubber}
        max={playback?.replay.length ?? 1}
        value={position}
        onInput={(event) => playback?.seek(event.currentTarget.valueAsNumber)}
      />
      <IconButton icon={stepBackIcon} label={t.stepBack} onClick={() => playback?.seek(playback.replay.position - 1)} />
      <IconButton icon={stepIcon} label={t.step} onClick={() => playback?.seek(playback.replay.position + 1)} />
    </fieldset>
  );
}
