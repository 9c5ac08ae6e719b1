import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from '../ui/fields.tsx';
import { account } from './account.ts';
import { Form } from './parts.tsx';
import { takeName } from './sync.ts';
import { online, suggestedName, tidyLine } from './text.ts';

interface NicknameFormProps {
  label: string;
  hint: string;
  /** What follows once the player has this name. */
  onNamed?: () => unknown;
  children?: ComponentChildren;
}

export function NicknameForm({ label, hint, onNamed, children }: NicknameFormProps): VNode {
  const [typed, setTyped] = useState(() => account.value?.name ?? suggestedName());
  const name = tidyLine(typed);
  const blank = !/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name);
  async function submit(): Promise<void> {
    takeName(name);
    await onNamed?.();
  }
  return (
    <Form label={label} disabled={blank} action={submit}>
      {children}
      <TextField label={online.nickname} hint={hint} value={typed} onChange={setTyped} maxLength={40} />
    </Form>
  );
}
