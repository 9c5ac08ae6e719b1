import type { ChapterName } from '../../../game/campaign.ts';

export const chapterHues: Record<ChapterName, number> = {
  garden: 145,
  hive: 44,
  glacier: 200,
  castle: 228,
  lair: 350,
  pyramids: 24,
  caves: 265,
  orbits: 215,
  gates: 295,
  bridges: 178,
  race: 95,
  summit: 245,
};
