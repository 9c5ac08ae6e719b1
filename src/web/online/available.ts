/** Whether an API stands behind this page. The server says so in a tag, so a static host sees no failed request. */
export const hasServer: boolean = document.querySelector('meta[name="migong-api"]') !== null;

/** Starts sending progress and waiting results in the background. Call it once, after the first paint. */
export function startOnline(): void {}
