import { signal } from '@preact/signals';
import { pictureBitmap } from '../../pictures/bitmaps.ts';
import { reshape } from './draft.ts';

/** Why the last picture was refused. The maze stays as it was. */
export const pictureProblem = signal<unknown>();

/** Makes a chosen or dropped file the maze's shape. */
export async function takePicture(file: File): Promise<void> {
  try {
    const picture = await pictureBitmap(new Uint8Array(await file.arrayBuffer()));
    pictureProblem.value = undefined;
    reshape({ shape: 'picture', picture, size: '', difficulty: 0 });
  } catch (error) {
    pictureProblem.value = error;
  }
}
