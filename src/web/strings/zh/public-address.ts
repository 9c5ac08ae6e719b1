import type en from '../en/public-address.ts';

export default {
  label: '公开网址',
  hint: '迷宫发布在网上的地址。链接和二维码都会在那里打开。',
  refused: '别人打不开这个地址。请填写公开的网址，例如 https://example.org/migong/。',
} satisfies typeof en;
