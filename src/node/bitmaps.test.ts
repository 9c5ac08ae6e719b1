import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { MazeError } from '../maze/error.ts';
import { shapeMask } from '../maze/shape.ts';
import { pictureBitmap, textBitmap } from './bitmaps.ts';

/** The most separate strokes that any one column crosses. */
function strokesDown({ width, height, data }) {
  const column = (x) => Array.from({ length: height }, (_, y) => data[y * width + x]).join('');
  return Math.max(...Array.from({ length: width }, (_, x) => column(x).match(/1+/g)?.length ?? 0));
}

describe('textBitmap', () => {
  test.each([18, 20, 22, 24])('keeps the strokes of 慧 and 爱 apart at %d pixels', (lineHeight) => {
    for (const character of '慧爱') {
      const small = textBitmap(character, { lineHeight });
      expect(Math.min(small.width, small.height)).toBeGreaterThanOrEqual(16);
      expect(strokesDown(small)).toBeGreaterThanOrEqual(strokesDown(textBitmap(character)) - 1);
    }
  });

  test.each(['♥', '❤️', '♡', '💕', '♥\ufe0e'])('draws %s as the heart shape', (heart) => {
    const ours = shapeMask(textBitmap(heart), 20, 20).data;
    expect(shapeMask('heart', 20, 20).data.filter((value, at) => value !== ours[at]).length).toBeLessThan(12);
  });

  test('wraps to the aspect', () => {
    const [tall, wide] = [0.5, 2].map((aspect) => textBitmap('小美', { aspect }));
    expect(tall.height / tall.width).toBeGreaterThan(1.8);
    expect(wide.width / wide.height).toBeGreaterThan(1.8);
  });

  test('draws bold with more ink', () => {
    const [plain, bold] = [false, true].map((bold) => textBitmap('Anna', { bold }).data.filter(Boolean).length);
    expect(bold / plain).toBeGreaterThan(1.15);
  });

  test('ignores stray spaces and how an accent was typed', () => {
    expect(textBitmap('\r\n Zoe\u0308\t\u3000Li\n')).toEqual(textBitmap('Zoë Li'));
  });

  test.each([
    ['', /nothing to draw/],
    [' \n\u200b', /nothing to draw/],
    ['爱'.repeat(101), /at most 100 characters/],
    ['A\u{10fffd}B', /no font on this device can draw \u{10fffd};/u],
    ['\ud800', /no font/],
  ])('refuses bad text %#', (text, message) => {
    expect(() => textBitmap(text)).toThrow(MazeError);
    expect(() => textBitmap(text)).toThrow(message);
  });
});

describe('pictureBitmap', () => {
  function picture(type, ink = '#123', side = 120) {
    const canvas = createCanvas(side, side);
    const context = canvas.getContext('2d');
    context.fillStyle = '#fff';
    context.fillRect(0, 0, side, side);
    context.fillStyle = ink;
    context.fillRect(side / 5, side / 5, side / 2, side / 4);
    return canvas.toBuffer(`image/${type}`);
  }

  test.each(['png', 'jpeg', 'webp'])('finds the dark part of a %s', async (type) => {
    expect(await pictureBitmap(picture(type))).toMatchObject({ width: 60, height: 30 });
  });

  test('turns a photo upright', async () => {
    // An Exif segment whose one tag says that the camera was held a quarter turn round.
    const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
    const jpeg = picture('jpeg');
    const turned = Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
    expect(await pictureBitmap(turned)).toMatchObject({ width: 30, height: 60 });
  });

  test('shrinks a photo', async () => {
    expect(await pictureBitmap(picture('jpeg', '#000', 2400))).toMatchObject({ width: 600, height: 300 });
  });

  const huge = picture('png');
  huge.writeUInt32BE(90_000, 16);
  huge.writeUInt32BE(90_000, 20);
  const cut = (bytes) => bytes.subarray(0, bytes.length - 40);

  test.each([
    ['an empty file', new Uint8Array(), /empty/],
    ['an all-white picture', picture('png', '#fff'), /blank/],
    ['text', new TextEncoder().encode('not a picture at all, only words'), /not a picture/],
    ['a cut-off PNG', cut(picture('png')), /cut off/],
    ['a cut-off JPEG', cut(picture('jpeg')), /cut off/],
    ['a cut-off WebP', cut(picture('webp')), /cut off/],
    ['a huge header', huge, /90,?000/],
  ])('refuses %s', async (_, bytes, message) => {
    await expect(pictureBitmap(bytes)).rejects.toThrow(MazeError);
    await expect(pictureBitmap(bytes)).rejects.toThrow(message);
  });
});
