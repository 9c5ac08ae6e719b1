import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { folderIcon } from '../../ui/more-icons.ts';
import { openFile, openText, typed } from './source.ts';
import { t } from './words.ts';

const EXAMPLE = '#######\n#S  # #\n# #   #\n# ### #\n#   #G#\n#######';

export function Chooser(): VNode {
  const input = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.files?.[0]) openFile(currentTarget.files[0]);
    // So that choosing the same file again, once it is mended, counts as a change.
    currentTarget.value = '';
  };
  return (
    <>
      <div class="open-drop stack">
        <Icon path={folderIcon} />
        <h2>{t.drop}</h2>
        <p class="muted small">{t.kinds}</p>
        <Button kind="primary" onClick={() => input.current?.click()}>
          {t.choose}
        </Button>
        <input ref={input} type="file" hidden onChange={chosen} />
      </div>
      <Field label={t.paste}>
        {(control) => (
          <textarea
            {...control}
            class="open-text"
            rows={8}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            placeholder={EXAMPLE}
            value={typed.value}
            onInput={(event) => {
              typed.value = event.currentTarget.value;
            }}
          />
        )}
      </Field>
      <Button disabled={typed.value.trim() === ''} onClick={() => openText(typed.value)}>
        {t.read}
      </Button>
    </>
  );
}
