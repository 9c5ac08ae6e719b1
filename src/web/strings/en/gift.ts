export default {
  title: 'A maze for you',
  tip: 'Made just for you. Swipe to run: something is waiting at the goal.',
  progress: 'Progress',
  takeMeThere: 'Take me there',
  arrived: 'You made it',
  yourRoute: 'Look: this is the way you came.',
  writes: (text: string) => `Your route lights up and writes: ${text}`,
  draws: 'Your route lights up and draws a picture',
  note: 'A note for you',
  watchAgain: 'Watch again',
  playAgain: 'Play again',
  makeOne: 'Make one',
};
