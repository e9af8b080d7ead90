import {
  dimensions,
  filterNames,
  type Dimension,
  type FilterName,
  type Filters,
} from '@postern/contracts/dashboard';
import type { DayRange } from '@postern/contracts/days';
import type { Query, SqlValue } from '../../db/sql';
import type { Top } from './rollup-groups';

const columnOf = (name: Dimension): string => (name === 'page' || name === 'missing' ? 'path' : name);

/** The views that pass the filters, of every visit that touches the range. */
function viewsIn({ from, to }: DayRange, filters: Filters, tables = 'visit cross join page_view'): Query {
  const given = filterNames.flatMap((name) =>
    filters[name] === undefined ? [] : { name, value: filters[name] },
  );
  return {
    sql: `from ${tables} where page_view.visit_id = visit.id and visit.last_day >= ? and visit.day <= ?
      ${given.map(({ name }) => `and ${columnOf(name)} = ?`).join(' ')}`,
    values: [from, to, ...given.map(({ value }) => value)],
  };
}

/**
 * The figures of a range from its single views, in rows like the rollups'. Views and visitors count on the view's day.
 * Visits, bounces and time count on the day on which the visit began.
 * @param scope also splits every row by this
 */
export function rawCells(
  range: DayRange,
  filters: Filters,
  wanted: readonly (Dimension | 'total')[],
  top?: Top,
  scope?: FilterName,
): Query {
  const views = viewsIn(range, filters);
  const selects = wanted.map((dimension) => {
    const value = dimension === 'total' ? "''" : columnOf(dimension);
    const groups = [
      ...new Set([...(scope ? [columnOf(scope)] : []), ...(dimension === 'total' ? [] : [value])]),
    ];
    return `select * from (select ${scope ? columnOf(scope) : "''"} as scope, '${dimension}' as dimension, ${value} as value,
      count(distinct visitor) as visitors, count(distinct visit_id) as visits, count(visitor) as views, sum(bounce) as bounces, sum(seconds) as seconds
      from hit ${dimension === 'missing' ? 'where is_missing' : ''} ${groups.length > 0 ? `group by ${groups.join(', ')}` : ''}
      ${top ? `order by ${top.by} desc, views desc, value limit ${top.limit}` : ''}) as counted`;
  });
  const [isViewed, isBegun] = ['page_view.day between ? and ?', 'visit.day >= ?'];
  const { from, to } = range;
  const bounds: SqlValue[] = [from, to, from, from, from];
  return {
    sql: `with hit as materialized (
      select ${[...new Set(dimensions.map(columnOf))].join(', ')}, is_missing,
        case when ${isViewed} then page_view.visitor end as visitor,
        case when ${isBegun} then visit.id end as visit_id,
        case when ${isBegun} and visit.views = 1 and not enquired then 1 else 0 end as bounce,
        case when ${isBegun} then page_view.seconds else 0 end as seconds
      ${views.sql} and (${isViewed} or ${isBegun})
    ) ${selects.join(' union all ')}`,
    values: [...bounds, ...views.values, from, to, from],
  };
}

/** @param bucket SQL that names a view's place on the chart */
export function rawSeries(range: DayRange, filters: Filters, bucket: string): Query {
  const views = viewsIn(range, filters);
  return {
    sql: `select ${bucket} as period, count(distinct page_view.visitor) as visitors, count(*) as views
      ${views.sql} and page_view.day between ? and ? group by 1`,
    values: [...views.values, range.from, range.to],
  };
}

export function latestViews(range: DayRange, filters: Filters, limit: number): Query {
  // SQLite keeps this order, and so walks back from the newest view until it has enough.
  const views = viewsIn(range, filters, 'page_view cross join visit');
  return {
    sql: `select page_view.id, path, timestamp, device_type, referrer ${views.sql} and page_view.day between ? and ?
      order by page_view.id desc limit ${limit}`,
    values: [...views.values, range.from, range.to],
  };
}

/** @param lastSign SQL for a visit's last sign of life, in milliseconds */
export function activeVisitors(days: DayRange, filters: Filters, lastSign: string, since: Date): Query {
  const views = viewsIn(days, filters);
  return {
    sql: `select count(distinct visit.visitor) as visitors ${views.sql} and ${lastSign} > ? and page_view.id = last_view_id`,
    values: [...views.values, since.getTime()],
  };
}
