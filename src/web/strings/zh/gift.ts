import type en from '../en/gift.ts';

export default {
  title: '送你一座迷宫',
  tip: '有人专门为你做了这座迷宫。滑动出发吧，终点有惊喜。',
  keysTip: '按 Shift 加方向键就能跑起来，终点有惊喜。',
  progress: '进度',
  takeMeThere: '带我去终点',
  arrived: '你到终点啦',
  yourRoute: '看，这就是你刚刚走过的路。',
  writes: (text: string) => `你走过的路亮了起来，写的是：${text}`,
  draws: '你走过的路亮了起来，连成一幅画',
  note: '给你的留言',
  watchAgain: '再看一遍',
  playAgain: '再走一次',
  makeOne: '我也做一个',
} satisfies typeof en;
