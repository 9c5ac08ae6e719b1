import { declaredLength } from './code.ts';

/** The link that opens a maze in the app served at `baseUrl`. */
export function mazeLink(baseUrl: string, code: string): string {
  return `${baseUrl.split('#')[0]}#m=${code}`;
}

/**
 * The maze code in a link, or null when it has none. Chat apps add queries and punctuation and percent-encode,
 * some of them twice, so this undoes the encoding and trusts the code's own length.
 */
export function codeInLink(link: string): string | null {
  const plain = link.replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  const text = /#(?:[^#]*?[?&])??m=([\w-]*)/.exec(plain)?.[1];
  if (text === undefined) return null;
  try {
    return text.slice(0, declaredLength(text));
  } catch {
    // Too short to state a length: `decode` will say so.
    return text;
  }
}
