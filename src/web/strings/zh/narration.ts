import type en from '../en/narration.ts';

const KINDS = { key: '钥匙', door: '门', portal: '传送门' };

export default {
  open: (ways: string[]): string => `可以走：${ways.join('、') || '无'}。`,
  locked: (way: string, shape: string): string => `${way}方的${shape}门锁着。`,
  here: (name: string): string => `这里有${name}。`,
  away: (name: string, way: string, cells: number): string => `${name}在${way}方 ${cells} 格。`,
  at: (column: number, row: number): string => `第 ${row} 行，第 ${column} 列。`,
  onRing: (ring: number): string => `第 ${ring} 环。`,
  hint: (ways: string[]): string => `提示：${ways.join('、')}。`,
  item: (kind: keyof typeof KINDS, shape: string): string => shape + KINDS[kind],
  blocked: '走不通。',
  goal: '终点',
  chaser: '怪兽',
  circle: '圆形',
  triangle: '三角形',
  square: '方形',
  diamond: '菱形',
} satisfies typeof en;
