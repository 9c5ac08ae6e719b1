import type { VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/fields.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { folderIcon } from '../../ui/more-icons.ts';
import { openFile, openText, typed } from './source.ts';
import { t } from './words.ts';

const EXAMPLE = '#######\n#S  # #\n# #   #\n# ### #\n#   #G#\n#######';

export function Chooser(): VNode {
  return (
    <>
      <div class="open-drop stack">
        <Icon path={folderIcon} />
        <h2>{t.drop}</h2>
        <p class="muted small">{t.kinds}</p>
        <FileButton kind="primary" onFile={openFile}>
          {t.choose}
        </FileButton>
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
