export default {
  title: 'This link does not open',
  cutOff: 'The link is cut off. Copy all of it, or ask for it to be sent again.',
  altered: 'The link is damaged: some of it was changed on the way. Ask for it to be sent again.',
  newer: 'This maze was made by a newer version of Migong. Close the app and open it again while online to update.',
  tooLarge: (most: number): string =>
    `This maze is too large for the page, which takes up to ${most / 1e6} million cells. The migong command opens it.`,
  noEnds: 'This maze has no start and goal, so there is nothing to play.',
  missing: 'This maze is kept in the browser that made it, and is not in this one. Use Share there to send it.',
  noPage: 'There is no such page.',
  wayOn: 'Play a maze',
};
