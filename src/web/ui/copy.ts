import { common } from '../strings/common.ts';
import { toast } from './toast.tsx';

/** Copies text and says whether that worked. Over plain HTTP and in WeChat there may be no clipboard API. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(common.copied);
  } catch {
    toast(copyBySelection(text) ? common.copied : common.copyFailed);
  }
}

function copyBySelection(text: string): boolean {
  const box = Object.assign(document.createElement('textarea'), { value: text, readOnly: true, className: 'unseen' });
  const focused = document.activeElement as HTMLElement | null;
  (focused?.closest('dialog') ?? document.body).append(box);
  box.select();
  const copied = document.execCommand('copy');
  box.remove();
  focused?.focus();
  return copied;
}
