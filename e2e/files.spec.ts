import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { toSvg } from '../src/formats/svg.ts';
import { generate } from '../src/generate/generate.ts';
import { encode } from '../src/maze/encode.ts';
import { expectAccessible, openMaze } from './play.testing.ts';

async function download(page, button) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button, exact: true }).click(),
  ]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

const pagesOf = (pdf) => execFileSync('pdftotext', ['-', '-'], { input: pdf }).toString().split('\f').slice(0, -1);

async function openExport(page, maze) {
  await openMaze(page, maze);
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Save as picture or file' }).click();
  const picture = page.getByRole('img', { name: 'The maze as it will be saved' });
  await expect(picture).toBeVisible();
  return picture;
}

test('a maze exports in every format', async ({ page }) => {
  const maze = generate({ grid: 'hex', size: 8, seed: 1 });
  await openExport(page, maze);
  await page.getByText('Size and colours').click();
  await expectAccessible(page);
  const starts = {
    png: '\x89PNG',
    pdf: '%PDF',
    html: '<!doctype',
    code: encode(maze),
    text: ' / \\',
    json: '{"version"',
    blocks: '###',
    csv: '1,1,1',
    tiled: '<?xml',
  };
  for (const [format, start] of Object.entries(starts)) {
    await page.getByLabel('Save as').selectOption(format);
    expect((await download(page, 'Download')).bytes.toString('latin1', 0, start.length)).toBe(start);
  }

  await page.getByLabel('Save as').selectOption('svg');
  await page.getByLabel('Show the route').check();
  await page.getByText('Size and colours').click();
  await page.getByLabel('Cell size').fill('huge');
  await expect(page.getByRole('alert')).toContainText('Try 20 or 8mm');
  await page.getByLabel('Cell size').fill('8mm');
  const { name, bytes } = await download(page, 'Download');
  expect([name, bytes.toString()]).toEqual(['maze-solved.svg', toSvg(maze, { solution: true, cellSize: '8mm' })]);
});

test('the Print page previews a book and downloads it with its answers', async ({ page }) => {
  await page.goto('./#/print');
  await page.getByLabel('How many mazes').fill('８');
  await page.getByRole('radio', { name: '6' }).check();
  await page.getByLabel('Up to').selectOption('10');
  await page.getByLabel('Answers').selectOption('separate');
  await expect(page.getByText('With room for a pencil')).toBeVisible();
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByRole('img', { name: 'Page 2 of 4' })).toBeVisible();
  await page.getByText('More options').click();
  await expectAccessible(page);

  await page.getByLabel('Title', { exact: true }).fill('小美 ♥');
  await page.getByRole('button', { name: 'Download PDF' }).click();
  await expect(page.getByRole('alert')).toContainText('cannot print ♥');
  await page.getByLabel('Title', { exact: true }).fill('小美');
  const book = await download(page, 'Download PDF');
  expect(book.name).toBe('小美.pdf');
  expect(pagesOf(book.bytes)).toEqual([expect.stringContaining('小美'), expect.stringContaining('Maze 8')]);
  expect(pagesOf((await download(page, 'Download the answers')).bytes)[0]).toContain('Answers');
});

test.describe('in WeChat', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 MicroMessenger/8.0.50' });

  test('the picture is an image to long-press, and no button leads nowhere', async ({ page }) => {
    const picture = await openExport(page, generate({ size: 8, seed: 1 }));
    await expect(picture).toHaveAttribute('src', /^data:image\/png;base64,/);
    await expect(page.getByText('Press and hold the picture')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Download' })).toHaveCount(0);
    await page.goto('./#/print');
    await expect(page.getByText('WeChat cannot download a PDF')).toBeVisible();
  });
});
