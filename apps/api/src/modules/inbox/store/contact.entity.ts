import { defineEntity } from '@mikro-orm/core';

/** A company that has sent an inquiry. */
export const Client = defineEntity({
  name: 'Client',
  properties: (p) => ({ id: p.integer().primary().autoincrement(), name: p.text() }),
});

export const ClientDomain = defineEntity({
  name: 'ClientDomain',
  properties: (p) => ({
    domain: p.text().primary(),
    client: () => p.manyToOne(Client).deleteRule('cascade').index(),
  }),
});

/** A person who takes part in an inquiry. A reporter is none, because not every colleague may know of them. */
export const Contact = defineEntity({
  name: 'Contact',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    name: p.text(),
    phone: p.text().nullable(),
    clientId: p.integer().nullable().index(),
  }),
});

export const ContactAddress = defineEntity({
  name: 'ContactAddress',
  properties: (p) => ({
    emailKey: p.text().primary(),
    contact: () => p.manyToOne(Contact).deleteRule('cascade').index(),
  }),
});
