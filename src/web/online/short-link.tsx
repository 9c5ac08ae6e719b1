import type { VNode } from 'preact';
import { linkIcon } from '../ui/more-icons.ts';
import { LinkPanel } from './link-panel.tsx';
import { shortLink } from './links.ts';
import { saveMaze } from './mazes.ts';
import { Loaded, SheetButton } from './parts.tsx';
import { online } from './text.ts';
import { useLoaded } from './use-request.ts';

export interface ShortLinkProps {
  code: string;
  /** What to call it in My mazes, where only its owner sees it. */
  name?: string;
  onLink?: (link: string) => void;
}

export default function ShortLink(props: ShortLinkProps): VNode {
  return (
    <SheetButton label={online.shortLink} icon={linkIcon}>
      {() => <NewLink {...props} />}
    </SheetButton>
  );
}

function NewLink({ code, name, onLink }: ShortLinkProps): VNode {
  const made = useLoaded(async () => {
    const link = shortLink(await saveMaze(code, name));
    onLink?.(link);
    return link;
  }, [code]);
  return (
    <Loaded from={made} problems={{ 413: online.noRoom }}>
      {(link) => (
        <>
          <LinkPanel link={link} />
          <p class="muted small">{online.linkHint}</p>
        </>
      )}
    </Loaded>
  );
}
