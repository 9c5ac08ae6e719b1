import { signal } from '@preact/signals';
import { navigate } from '../router.ts';

/** A file dropped anywhere on the app. The `open` page takes it and sets this back to null. */
export const droppedFile = signal<File | null>(null);

/** A page with a drop zone of its own keeps the file by calling `preventDefault`. */
export function catchDroppedFiles(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    droppedFile.value = file;
    navigate('#/open');
  });
}
