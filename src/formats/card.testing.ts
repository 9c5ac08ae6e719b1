import { createCanvas, loadImage } from '@napi-rs/canvas';
import jsQR from 'jsqr';

async function redrawn(bytes, scale) {
  const picture = await loadImage(Buffer.from(bytes));
  const canvas = createCanvas(Math.round(picture.width * scale), Math.round(picture.height * scale));
  canvas.getContext('2d').drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** What an independent decoder reads from a card that a chat app has halved and saved as a rough JPEG. */
export async function scanAfterChat(png) {
  const canvas = await redrawn(await (await redrawn(png, 0.5)).encode('jpeg', 50), 1);
  const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return jsQR(data, width, height)?.data;
}
