import { signal } from '@preact/signals';
import { reshape } from './draft.ts';
import { inkWork } from './work.ts';

/** Why the last picture was refused. The maze stays as it was. */
export const pictureProblem = signal<unknown>();

/** Makes a chosen or dropped file the maze's shape. */
export async function takePicture(file: File): Promise<void> {
  try {
    const picture = await inkWork('picture', [file]);
    pictureProblem.value = undefined;
    reshape({ shape: 'picture', picture, size: '', difficulty: 0 });
  } catch (error) {
    pictureProblem.value = error;
  }
}
