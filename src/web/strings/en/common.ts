export default {
  appName: 'Migong',
  back: 'Back',
  close: 'Close',
  cancel: 'Cancel',
  menu: 'Menu',
  share: 'Share',
  play: 'Play',
  loading: 'Loading',
  loadFailed: 'This part did not load. Check your connection.',
  retry: 'Try again',
  copied: 'Copied',
  copyFailed: 'Could not copy. Select the text and copy it yourself.',
};
