export const pictureIcon = 'M4 5h16v14H4zm0 11 5-5 5 5 2-2 4 4M15.5 9v.2';

/** Opens the device's chooser of pictures. Call it from a tap. */
export function pickPicture(onPick: (file: File) => unknown): void {
  // Safari drops the choice unless the input is in the document.
  document.getElementById('picture-input')?.remove();
  const input = Object.assign(document.createElement('input'), { id: 'picture-input', type: 'file', hidden: true });
  input.accept = 'image/png,image/jpeg,image/webp,image/gif,image/bmp';
  input.onchange = (): unknown => input.files?.[0] && onPick(input.files[0]);
  document.body.appendChild(input).click();
}
