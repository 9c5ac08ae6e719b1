import { useEffect } from 'preact/hooks';
import { common } from '../strings/common.ts';

export function useTitle(title: string): void {
  const full = title === common.appName ? title : `${title} · ${common.appName}`;
  useEffect(() => {
    document.title = full;
  }, [full]);
}
