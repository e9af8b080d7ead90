import { defineEntity } from '@mikro-orm/core';

/** One entry in the activity log. */
export const Activity = defineEntity({
  name: 'Activity',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    date: p.datetime(),
    action: p.text(),
    detail: p.text(),
    personId: p.integer().nullable(),
  }),
});
