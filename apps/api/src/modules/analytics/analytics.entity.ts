import { defineEntity } from '@mikro-orm/core';

/** The key of one site day's visitor hashes. Once it is deleted, nobody can link them to an address. */
export const VisitorSalt = defineEntity({
  name: 'VisitorSalt',
  properties: (p) => ({ day: p.text().primary(), value: p.text(), expiresAt: p.datetime() }),
});

/** Visits and views get their ids from `takeIn`, under the traffic lock. An empty text means none. */
export const Visit = defineEntity({
  name: 'Visit',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(false),
    /** The hash of the latest view, so it changes when the visit passes midnight. */
    visitor: p.text().index(),
    /** The site days of its first view and of its latest. */
    day: p.text(),
    lastDay: p.text(),
    startedAt: p.datetime(),
    lastViewAt: p.datetime(),
    views: p.integer(),
    /** From the first view to the last sign of life. */
    seconds: p.integer(),
    enquired: p.boolean(),
    lastViewId: p.integer(),
    lastPage: p.text(),
    lastIsMissing: p.boolean(),
    /** These are of its first view. */
    entry: p.text(),
    source: p.text(),
    medium: p.text(),
    campaign: p.text(),
    country: p.text(),
    device: p.text(),
    browser: p.text(),
  }),
  indexes: [{ properties: ['lastDay', 'day'] }],
});

export const PageView = defineEntity({
  name: 'PageView',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(false),
    visit: () => p.manyToOne(Visit).deleteRule('cascade').index(false),
    /** A hash of the path, on the first such view of a visit's day, and 0 on a repeat. It finds a repeat quickly. */
    mark: p.integer(),
    /** The part of its visit's time that passed on this page. */
    seconds: p.integer(),
    isMissing: p.boolean(),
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
  indexes: [{ properties: ['visit', 'mark'] }],
});

/** The figures of one cell, written in the same transaction as its views. `cells.ts` says which cells there are. */
export const Rollup = defineEntity({
  name: 'Rollup',
  properties: (p) => ({
    scope: p.text().primary(),
    period: p.text().primary(),
    dimension: p.text().primary(),
    key: p.text().primary(),
    /** The value, when it is too long to be its own key. */
    label: p.text().nullable(),
    visitors: p.integer(),
    visits: p.integer(),
    views: p.integer(),
    bounces: p.integer(),
    seconds: p.bigint('number'),
  }),
});

/** One site day's totals, copied from its rollup in the same transaction. */
export const VisitStat = defineEntity({
  name: 'VisitStat',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    date: p.text().unique(),
    uniqueVisitors: p.integer().default(0),
    totalPageViews: p.integer().default(0),
    /** Whole seconds. */
    avgTimeOnSite: p.integer().default(0),
  }),
});

export const LeftOutStat = defineEntity({
  name: 'LeftOutStat',
  properties: (p) => ({ day: p.text().primary(), reason: p.text().primary(), views: p.integer() }),
});

/** The last day that lost views to pruning, and which rebuild is running. */
export const TrafficNote = defineEntity({
  name: 'TrafficNote',
  properties: (p) => ({ name: p.text().primary().$type<'pruned through' | 'rebuild'>(), value: p.text() }),
});
