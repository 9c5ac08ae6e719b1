export default {
  level: (level: number) => `Level ${level}`,
  firstChapter: 'The Garden',
  firstTip: 'Swipe, or use the arrows, to reach the goal.',
  ghostTip: 'Race the ghost of your fastest run.',
};
