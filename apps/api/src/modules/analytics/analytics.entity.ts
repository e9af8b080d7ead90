import { defineEntity, type InferEntity } from '@mikro-orm/core';

/** The key of one site day's visitor hashes. Once it is deleted, nobody can link them to an address. */
export const VisitorSalt = defineEntity({
  name: 'VisitorSalt',
  properties: (p) => ({ day: p.text().primary(), value: p.text(), expiresAt: p.datetime() }),
});

export const Visit = defineEntity({
  name: 'Visit',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    /** The hash of the latest view, so it changes when the visit passes midnight. */
    visitor: p.text().index(),
    /** The site day on which it began. */
    day: p.text(),
    startedAt: p.datetime().index(),
    lastViewAt: p.datetime(),
    views: p.integer(),
    /** From the first view to the last sign of life. */
    seconds: p.integer(),
    landingPage: p.text(),
    lastPage: p.text(),
    source: p.text().nullable(),
    medium: p.text().nullable(),
    campaign: p.text().nullable(),
    enquired: p.boolean(),
  }),
});

export const PageView = defineEntity({
  name: 'PageView',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    visit: () => p.manyToOne(Visit).deleteRule('cascade').index(),
    timestamp: p.datetime(),
    day: p.text(),
    visitor: p.text(),
    path: p.text(),
    /** Cut to /24 or /48. */
    ipAddress: p.text(),
    userAgent: p.text().nullable(),
    referrer: p.text().nullable(),
    deviceType: p.text().nullable(),
  }),
});

/** One site day's totals, written in the same transaction as its views. */
export const VisitStat = defineEntity({
  name: 'VisitStat',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    date: p.text().unique(),
    uniqueVisitors: p.integer().default(0),
    totalPageViews: p.integer().default(0),
    /** Whole seconds: `totalSeconds` over `visits`. */
    avgTimeOnSite: p.integer().default(0),
    visits: p.integer().default(0),
    totalSeconds: p.integer().default(0),
  }),
});

export const PageStat = defineEntity({
  name: 'PageStat',
  properties: (p) => ({
    day: p.text().primary(),
    /** A hash of the path, which can itself be too long for a PostgreSQL index. */
    pathKey: p.text().primary(),
    path: p.text(),
    views: p.integer(),
  }),
});

export const LeftOutStat = defineEntity({
  name: 'LeftOutStat',
  properties: (p) => ({ day: p.text().primary(), reason: p.text().primary(), views: p.integer() }),
});

export type VisitRow = InferEntity<typeof Visit>;
