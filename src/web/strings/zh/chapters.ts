import type en from '../en/chapters.ts';
import level from './level.ts';

export default {
  nextChapter: '下一章',
  toEndless: '进入无尽模式',
  names: {
    garden: level.firstChapter,
    hive: '蜂巢',
    glacier: '冰川',
    castle: '城堡',
    lair: '兽穴',
    pyramids: '金字塔',
    caves: '山洞',
    orbits: '星环',
    gates: '星门',
    bridges: '水乡',
    race: '竞速',
    summit: '巅峰',
    endless: '无尽模式',
  },
  tips: {
    garden: level.firstTip,
    hive: '有六个方向，斜着滑也可以。',
    glacier: '在冰上会一直滑，撞到墙才停。',
    castle: '钥匙能打开形状相同的门。',
    lair: '你一动，怪兽就朝你走。把它引到墙后面。',
    pyramids: '每个格子最多只有三个出口。',
    caves: '只看得见灯光照到的地方。',
    orbits: '一圈圈往里走，到达圆心。',
    gates: '走进传送门，会从配对的门出来。',
    bridges: '路可以从桥上过，也可以从桥下钻。',
    race: '限时闯关，迈出第一步就开始计时。',
    summit: '本领全用上：滑过钥匙就能拿到它。',
    endless: '从这里开始，迷宫没有尽头。',
  },
  earlyTips: ['也可以按住小方块，沿着路拖动。', '先看清再走，步数越少星越多。'],
  fastChaserTip: '这只怪兽跑得快：你走一步，它走两步。',
} satisfies typeof en;
