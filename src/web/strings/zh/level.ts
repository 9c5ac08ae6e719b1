import type en from '../en/level.ts';

export default {
  level: (level: number) => `第 ${level} 关`,
  firstChapter: '花园',
  firstTip: '滑动屏幕或按方向键，走到终点。',
  ghostTip: '和你最快那次的影子比一比。',
} satisfies typeof en;
