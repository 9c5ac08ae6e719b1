/** The built one-file player, for `toHtml`. It lies beside the app, whose service worker keeps it for offline use. */
export async function playerTemplate(): Promise<string> {
  const response = await fetch('player.html');
  if (!response.ok) throw new Error(`player.html: ${response.status}`);
  return response.text();
}
