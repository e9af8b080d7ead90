import type { NamedRow } from '../../../db/insert-rows';
import type { Page, VisitAttributes } from '../store/traffic-event';

/** A visit ends when this much time passes without a view. */
export const visitTimeoutMs = 30 * 60_000;

export interface VisitView extends Page {
  /** A new view has no id until its row is inserted. */
  id?: number;
  readonly at: Date;
  readonly day: string;
}

/** A row of `visit`, held in memory while a batch of events changes it. `analytics.entity.ts` explains the fields. */
export interface OpenVisit {
  /** A new visit has no id until its row is inserted. */
  id?: number;
  readonly day: string;
  readonly startedAt: Date;
  readonly attributes: VisitAttributes;
  visitor: string;
  views: number;
  seconds: number;
  enquired: boolean;
  lastView: VisitView;
}

/** SQLite returns times and booleans as numbers, and PostgreSQL returns times as text. */
export interface VisitRow extends VisitAttributes {
  readonly id: number;
  readonly visitor: string;
  readonly day: string;
  readonly started_at: string | number;
  readonly views: number;
  readonly seconds: number;
  readonly enquired: boolean | number;
  readonly last_view_id: number;
  readonly last_view_at: string | number;
  readonly last_day: string;
  readonly last_page: string;
  readonly last_is_missing: boolean | number;
}

export function fromVisitRow(row: VisitRow): OpenVisit {
  const { entry, source, medium, campaign, country, device, browser } = row;
  return {
    id: row.id,
    visitor: row.visitor,
    day: row.day,
    startedAt: new Date(row.started_at),
    attributes: { entry, source, medium, campaign, country, device, browser },
    views: row.views,
    seconds: row.seconds,
    enquired: Boolean(row.enquired),
    lastView: {
      id: row.last_view_id,
      at: new Date(row.last_view_at),
      day: row.last_day,
      path: row.last_page,
      isMissing: Boolean(row.last_is_missing),
    },
  };
}

/** Gives every column except `id`. */
export function toVisitRow(visit: OpenVisit): NamedRow {
  const { lastView } = visit;
  return {
    visitor: visit.visitor,
    day: visit.day,
    started_at: visit.startedAt,
    views: visit.views,
    seconds: visit.seconds,
    enquired: visit.enquired,
    // A new visit is inserted before its views have ids. `saveBatch` corrects the 0 in the same transaction.
    last_view_id: lastView.id ?? 0,
    last_view_at: lastView.at,
    last_day: lastView.day,
    last_page: lastView.path,
    last_is_missing: lastView.isMissing,
    ...visit.attributes,
  };
}
