import { defineEntity } from '@mikro-orm/core';
import { Client, Contact } from './contact.entity';

/**
 * Marks a client or a contact as imported, so that a repeat finds it whatever has been edited or merged since. A deal's
 * mark is a `ThreadKey` instead.
 */
export const ImportKey = defineEntity({
  name: 'ImportKey',
  properties: (p) => ({
    key: p.text().primary(),
    client: () => p.manyToOne(Client).nullable().deleteRule('cascade').index(),
    contact: () => p.manyToOne(Contact).nullable().deleteRule('cascade').index(),
  }),
});

/** An imported deal's `ThreadKey` starts with this. `findThreadKeys` finds no such key, so no mail can quote one. */
export const dealKeyPrefix = 'import-';
