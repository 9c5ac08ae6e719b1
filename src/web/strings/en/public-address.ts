export default {
  label: 'Public address',
  hint: 'Where Migong is published on the web. Links and QR codes will open there.',
  refused: 'Other people could not open that. Give a public web address, such as https://example.org/migong/.',
};
