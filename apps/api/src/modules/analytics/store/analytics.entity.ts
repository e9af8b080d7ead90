import { defineEntity } from '@mikro-orm/core';

/** Holds the salt of one day's visitor hashes. Once it is deleted, nobody can link those hashes to an address. */
export const VisitorSalt = defineEntity({
  name: 'VisitorSalt',
  properties: (p) => ({ day: p.text().primary(), value: p.text(), expiresAt: p.datetime() }),
});

/**
 * In a visit's text columns, an empty string means that the value is unknown or absent.
 *
 * The database generates the ids of visits and page views: SQLite as rowids, and PostgreSQL as identity columns.
 * No one ORM setting describes both. The ORM never inserts these rows, so the entities declare plain integers.
 */
export const Visit = defineEntity({
  name: 'Visit',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(false),
    /** The visitor's hash is that of the latest view, so it changes when the visit passes midnight. */
    visitor: p.text().index(),
    /** A visit has the days of its first view and of its latest view, in the site's time zone. */
    day: p.text(),
    lastDay: p.text(),
    startedAt: p.datetime(),
    lastViewAt: p.datetime(),
    views: p.integer(),
    /** A visit lasts from the first view to the last activity, which is a view or the leaving of a page. */
    seconds: p.integer(),
    enquired: p.boolean(),
    lastViewId: p.integer(),
    lastPage: p.text(),
    lastIsMissing: p.boolean(),
    /** The remaining fields are taken from the first view. */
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
    /**
     * This is a hash of the path, which the index uses to find out whether a visit has seen a page before.
     * It is 0 if the visit had already seen the page that day, so that a lookup never reads repeated views.
     */
    mark: p.integer(),
    /** The seconds are the part of the visit's time that was spent on this page. */
    seconds: p.integer(),
    isMissing: p.boolean(),
    timestamp: p.datetime(),
    day: p.text(),
    visitor: p.text(),
    path: p.text(),
    /** Only the network is kept: /24 of an IPv4 address, or /48 of an IPv6 address. */
    ipAddress: p.text(),
    userAgent: p.text().nullable(),
    referrer: p.text().nullable(),
    deviceType: p.text().nullable(),
  }),
  indexes: [{ properties: ['visit', 'mark'] }],
});

/** Holds running totals, which are updated in the same transaction as the views. `rollup-groups.ts` explains the rows. */
export const Rollup = defineEntity({
  name: 'Rollup',
  properties: (p) => ({
    scope: p.text().primary(),
    period: p.text().primary(),
    dimension: p.text().primary(),
    key: p.text().primary(),
    /** If the dimension's value is too long to be the key, the key is its hash and this holds the value. */
    label: p.text().nullable(),
    visitors: p.integer(),
    visits: p.integer(),
    views: p.integer(),
    bounces: p.integer(),
    seconds: p.bigint('number'),
  }),
});

/** Holds one day's totals, which are copied from the rollups in the same transaction. */
export const VisitStat = defineEntity({
  name: 'VisitStat',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    date: p.text().unique(),
    uniqueVisitors: p.integer().default(0),
    totalPageViews: p.integer().default(0),
    /** The average is in whole seconds. */
    avgTimeOnSite: p.integer().default(0),
  }),
});

/** Holds a past day's views in one row, which is much quicker to read than they are. It can always be made again. */
export const PackedDay = defineEntity({
  name: 'PackedDay',
  properties: (p) => ({
    day: p.text().primary(),
    /** The row is out of date if `visit_stat` has another number of views for the day. */
    views: p.integer(),
    /** The column holds `DayOfVisits` as JSON, or null if the day is too large for that. */
    visits: p.text().nullable(),
  }),
});

/** Counts the views that were left out of the figures, such as those of bots. */
export const LeftOutStat = defineEntity({
  name: 'LeftOutStat',
  properties: (p) => ({ day: p.text().primary(), reason: p.text().primary(), views: p.integer() }),
});

/**
 * Stores two named values. `pruned through` is the last day that has had views deleted, and `rebuild` is the
 * id of the latest rebuild.
 */
export const TrafficNote = defineEntity({
  name: 'TrafficNote',
  properties: (p) => ({
    name: p.text().primary().$type<'pruned through' | 'rebuild' | 'regroup'>(),
    value: p.text(),
  }),
});
