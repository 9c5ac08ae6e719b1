/** False in WeChat, whose browser ignores downloads. There a picture must be an `<img>`, to be long-pressed. */
export function canDownload(): boolean {
  return !/MicroMessenger/i.test(navigator.userAgent);
}

/** A browser may still be reading the file long after the click, while it asks where to put it. */
const KEEP_MS = 120_000;

export function saveFile(blob: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
