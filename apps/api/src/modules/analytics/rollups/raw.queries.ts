// These queries read the raw rows of `page_view` and `visit`, for the figures that the rollups do not hold.
import {
  dimensions,
  filterNames,
  type Dimension,
  type FilterName,
  type Filters,
} from '@postern/contracts/dashboard';
import type { DayRange } from '@postern/contracts/days';
import type { Query } from '../../../db/sql';
import type { TopRows } from './figures';

interface GroupOptions {
  readonly top?: TopRows;
  /** Splits every group further by this filter's value, which is returned in the `scope` column. */
  readonly scopedBy?: FilterName;
}

function toColumn(dimension: Dimension): string {
  return dimension === 'page' || dimension === 'missing' ? 'path' : dimension;
}

/**
 * Builds the `from` and `where` clauses for the views that pass the filters, in every visit that overlaps the range.
 * @param tables SQLite reads the tables of a cross join in the order given
 */
function fromMatchingViews(range: DayRange, filters: Filters, tables = 'visit cross join page_view'): Query {
  const conditions = ['page_view.visit_id = visit.id', 'visit.last_day >= ?', 'visit.day <= ?'];
  const values = [range.from, range.to];
  for (const name of filterNames) {
    const value = filters[name];
    if (value === undefined) continue;
    conditions.push(`${toColumn(name)} = ?`);
    values.push(value);
  }
  return { sql: `from ${tables} where ${conditions.join(' and ')}`, values };
}

/** Builds the query for one dimension's groups. It reads `matching_view`, which `selectRawGroups` defines. */
function selectDimension(dimension: Dimension | 'total', { top, scopedBy }: GroupOptions): string {
  const scopeColumn = scopedBy && toColumn(scopedBy);
  const valueColumn = dimension === 'total' ? undefined : toColumn(dimension);
  const groupColumns = [...new Set([scopeColumn, valueColumn])].filter((column) => column !== undefined);
  // The outer select lets each part of a union have an order and a limit of its own.
  return `select * from (
    select ${scopeColumn ?? "''"} as scope, '${dimension}' as dimension, ${valueColumn ?? "''"} as value,
      count(distinct visitor) as visitors, count(distinct visit_id) as visits, count(visitor) as views,
      sum(bounce) as bounces, sum(seconds) as seconds
    from matching_view
    ${dimension === 'missing' ? 'where is_missing' : ''}
    ${groupColumns.length > 0 ? `group by ${groupColumns.join(', ')}` : ''}
    ${top ? `order by ${top.by} desc, views desc, value limit ${top.limit}` : ''}
  ) as counted`;
}

/**
 * Counts the figures of a range from its raw views, and returns rows like those of the rollups. Views and visitors
 * count on the day of the view. Visits, bounces and time count on the day on which the visit began.
 */
export function selectRawGroups(
  range: DayRange,
  filters: Filters,
  wanted: readonly (Dimension | 'total')[],
  options: GroupOptions = {},
): Query {
  const views = fromMatchingViews(range, filters);
  const dimensionColumns = [...new Set(dimensions.map(toColumn))];
  const viewIsInRange: Query = { sql: 'page_view.day between ? and ?', values: [range.from, range.to] };
  const visitBeganInRange: Query = { sql: 'visit.day >= ?', values: [range.from] };
  // The fragments are listed in the order in which the SQL below uses them.
  const fragments = [
    viewIsInRange,
    visitBeganInRange,
    visitBeganInRange,
    visitBeganInRange,
    views,
    viewIsInRange,
    visitBeganInRange,
  ];
  return {
    sql: `with matching_view as materialized (
      select ${dimensionColumns.join(', ')}, is_missing,
        case when ${viewIsInRange.sql} then page_view.visitor end as visitor,
        case when ${visitBeganInRange.sql} then visit.id end as visit_id,
        case when ${visitBeganInRange.sql} and visit.views = 1 and not enquired then 1 else 0 end as bounce,
        case when ${visitBeganInRange.sql} then page_view.seconds else 0 end as seconds
      ${views.sql} and (${viewIsInRange.sql} or ${visitBeganInRange.sql})
    ) ${wanted.map((dimension) => selectDimension(dimension, options)).join(' union all ')}`,
    values: fragments.flatMap(({ values }) => values),
  };
}

/** @param periodSql an expression for the hour, day or month of the chart that a view falls in */
export function selectRawSeries(range: DayRange, filters: Filters, periodSql: string): Query {
  const views = fromMatchingViews(range, filters);
  return {
    sql: `select ${periodSql} as period, count(distinct page_view.visitor) as visitors, count(*) as views
      ${views.sql} and page_view.day between ? and ? group by 1`,
    values: [...views.values, range.from, range.to],
  };
}

export function selectLatestViews(range: DayRange, filters: Filters, limit: number): Query {
  // With `page_view` first, SQLite walks back from the newest view and stops when it has enough.
  const views = fromMatchingViews(range, filters, 'page_view cross join visit');
  return {
    sql: `select page_view.id, path, timestamp, device_type, referrer ${views.sql} and page_view.day between ? and ?
      order by page_view.id desc limit ${limit}`,
    values: [...views.values, range.from, range.to],
  };
}

export function selectLatestViewsOfAllTime(limit: number): Query {
  return {
    sql: `select id, path, timestamp, device_type, referrer from page_view order by id desc limit ${limit}`,
    values: [],
  };
}

/**
 * Counts the visitors who have been active since a time, and whose latest view passes the filters.
 * @param lastActivitySql an expression for the time of a visit's last activity, in milliseconds since 1970
 */
export function selectActiveVisitors(
  range: DayRange,
  filters: Filters,
  lastActivitySql: string,
  since: Date,
): Query {
  const views = fromMatchingViews(range, filters);
  // Given the bare column, SQLite reads every visit through the index on `visitor`, to save itself a sort.
  return {
    sql: `select count(distinct visit.visitor || '') as visitors
      ${views.sql} and ${lastActivitySql} > ? and page_view.id = last_view_id`,
    values: [...views.values, since.getTime()],
  };
}
