import type { VNode } from 'preact';
import type { StyleOptions } from '../../formats/style.ts';
import { Field, TextField, Toggle } from '../ui/fields.tsx';
import { t } from './words.ts';

interface Props {
  style: StyleOptions;
  onChange: (change: StyleOptions) => void;
  /** The option that was refused, if any. */
  refused?: string;
}

export const LENGTHS = ['cellSize', 'wallWidth', 'margin'] as const;
const COLOURS = { wallColour: '#000000', routeColour: '#2f7de1', background: '#ffffff' };

export function PictureFields({ style, onChange, refused }: Props): VNode {
  const clear = style.background === 'none';
  return (
    <details class="export-more">
      <summary>{t.more}</summary>
      <div class="stack">
        <div class="export-three">
          {LENGTHS.map((name) => (
            <TextField
              key={name}
              label={t[name]}
              placeholder={t.auto}
              value={String(style[name] ?? '')}
              onChange={(text) => onChange({ [name]: text.trim() === '' ? undefined : text })}
              error={refused === name ? t.refused[name] : undefined}
            />
          ))}
        </div>
        <p class="muted small">{t.lengths}</p>
        <div class="export-three">
          {(Object.keys(COLOURS) as (keyof typeof COLOURS)[]).map((name) => (
            <Field key={name} label={t[name]}>
              {(control) => (
                <input
                  {...control}
                  type="color"
                  value={style[name]?.startsWith('#') ? style[name] : COLOURS[name]}
                  onInput={(event) => onChange({ [name]: event.currentTarget.value })}
                />
              )}
            </Field>
          ))}
        </div>
        <div>
          <Toggle label={t.clear} value={clear} onChange={(on) => onChange({ background: on ? 'none' : undefined })} />
          <Toggle label={t.marks} value={style.marks ?? true} onChange={(marks) => onChange({ marks })} />
          <Toggle
            label={t.centreLines}
            value={Boolean(style.centreLines)}
            onChange={(centreLines) => onChange({ centreLines })}
          />
        </div>
      </div>
    </details>
  );
}
