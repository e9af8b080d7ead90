import { defineEntity } from '@mikro-orm/core';

export const Image = defineEntity({
  name: 'Image',
  properties: (p) => ({ hash: p.text().primary(), width: p.integer(), height: p.integer(), bytes: p.blob() }),
});
