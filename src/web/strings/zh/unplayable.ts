import type en from '../en/unplayable.ts';

export default {
  title: '链接打不开',
  cutOff: '链接不完整。请完整复制，或者让对方再发一次。',
  altered: '链接已损坏，有一部分被改动了。请让对方再发一次。',
  newer: '这个迷宫是用更新的版本做的。请联网后关闭再重新打开，完成更新。',
  tooLarge: (most: number): string => `迷宫太大了，网页最多支持 ${most / 1e4} 万格。可以用 migong 命令行打开。`,
  noEnds: '这个迷宫还没有起点和终点，没法玩。',
  missing: '这个迷宫保存在生成它的浏览器里，这里没有。请在那边用“分享”发过来。',
  noPage: '没有这个页面。',
  wayOn: '去玩迷宫',
} satisfies typeof en;
