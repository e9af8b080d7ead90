import * as z from 'zod/mini';
import { leftOutSchema } from './analytics';
import { countDays } from './days';
import { truncatedLength } from './limits';
import { toReadablePath } from './site-paths';
import { toSourceName } from './source-names';
import { boundedText } from './text';

/** Traffic can be filtered by each of these. `entry` is a visit's first page. */
export const filterNames = ['page', 'entry', 'source', 'campaign', 'country', 'device', 'browser'] as const;
/** The dashboard has a table for each of these. `missing` lists the paths that answered 404. */
export const dimensions = [...filterNames, 'missing'] as const;
export const rangeNames = ['today', '7d', '30d', '12m', 'custom'] as const;
/** A grain is the length of time that one point on the chart covers. */
export const grains = ['hour', 'day', 'month'] as const;

export type FilterName = (typeof filterNames)[number];
export type Dimension = (typeof dimensions)[number];
export type Grain = (typeof grains)[number];

/** The longest range, in days, that each grain can chart. */
export const maxRangeDays: Readonly<Record<Grain, number>> = { hour: 7, day: 366, month: 3660 };

/** An empty string filters for traffic that has no value, such as no source or no known country. */
export const filterValueSchema = z.optional(boundedText('A filter', 0, truncatedLength.path));

/** Gives the spelling under which a value is counted, so that a saved link with another one still finds it. */
export function toCountedValue(dimension: Dimension, value: string): string {
  if (dimension === 'source') return toSourceName(value);
  return ['page', 'entry', 'missing'].includes(dimension) ? toReadablePath(value) : value;
}

export function filterSchema(name: FilterName): typeof filterValueSchema {
  return filterValueSchema.check(z.overwrite((value) => value && toCountedValue(name, value)));
}

const filtersSchema = z.strictObject(
  Object.fromEntries(filterNames.map((name) => [name, filterSchema(name)])) as Record<
    FilterName,
    typeof filterValueSchema
  >,
);

/** A table of the dashboard shows this many rows, and a list this many. Their CSV files have more. */
export const shownRows = { table: 25, list: 100 } as const;

export function dayField(label: string): z.ZodMiniISODate {
  const rule = `${label} must be a day from 2000 to 2999, as YYYY-MM-DD`;
  return z.iso.date(rule).check(z.regex(/^2/, rule));
}

export const dashboardQuerySchema = z
  .object({
    range: z._default(z.enum(rangeNames), '30d'),
    from: z.optional(dayField('The first day')),
    to: z.optional(dayField('The last day')),
    /** If the grain is missing, or too fine for the range, the server chooses one that suits the range. */
    grain: z.optional(z.enum(grains)),
    filters: z._default(filtersSchema, {}),
    /** When true, the server counts raw page views instead of reading rollups. The result is the same but slower. */
    fromRaw: z.optional(z.boolean()),
  })
  .check(
    z.refine(
      ({ range, from, to }) =>
        range !== 'custom' || (from && to && from <= to && countDays({ from, to }) <= maxRangeDays.month),
      {
        path: ['range'],
        error: 'Choose a first and a last day, in that order and at most ten years apart',
      },
    ),
  );

const figuresSchema = z.object({
  visitors: z.int(),
  visits: z.int(),
  views: z.int(),
  bounces: z.int(),
  seconds: z.int(),
});
const rowSchema = z.extend(figuresSchema, { value: z.string() });
export const rangeSchema = z.object({ from: z.string(), to: z.string() });

export const dashboardSchema = z.object({
  range: rangeSchema,
  totals: figuresSchema,
  previous: z.object({ range: rangeSchema, totals: figuresSchema }),
  grain: z.enum(grains),
  /** `at` is a month (YYYY-MM), a day, or the instant at which an hour begins. */
  series: z.array(z.object({ at: z.string(), visitors: z.int(), views: z.int() })),
  breakdowns: z.record(z.enum(dimensions), z.array(rowSchema)),
  /** The number of visitors who were active in the last five minutes. */
  onNow: z.int(),
  /** The page views in the range that were excluded, such as those of bots. Filters do not apply to them. */
  leftOut: z.array(leftOutSchema),
  /** If some figures need raw page views that have been deleted, this is the last day that is affected. */
  incompleteThrough: z.nullable(z.string()),
});

export const funnelDimensions = ['entry', 'source', 'campaign', 'service'] as const;

const funnelSchema = z.object({
  /** Visits cannot be grouped by a service, a channel such as Email or an unknown origin, so those rows have null. */
  visits: z.nullable(z.int()),
  enquiries: z.int(),
  qualified: z.int(),
  won: z.int(),
  /** The total value of the enquiries that were won, in US dollars. */
  amount: z.number(),
});

export const dealsSchema = z.object({ count: z.int(), amount: z.number() });

export const pipelineSchema = z.object({
  range: rangeSchema,
  totals: funnelSchema,
  /** Only these of the enquiries came from a counted visit, so only these compare with the visits. */
  enquiriesFromVisits: z.int(),
  /** These are open today, whenever they arrived. */
  proposals: dealsSchema,
  /** This work was won in the range, whenever it arrived. */
  closed: dealsSchema,
  /** The row whose value is null holds the enquiries of unknown origin. */
  rows: z.record(
    z.enum(funnelDimensions),
    z.array(z.extend(funnelSchema, { value: z.nullable(z.string()) })),
  ),
});

/** These tables can be exported as CSV. */
export const tableNames = [
  ...dimensions,
  'series',
  'days',
  'recent',
  'popular',
  ...funnelDimensions.map((name) => `pipeline-${name}` as const),
] as const;

export const tableExportSchema = z.object({ query: dashboardQuerySchema, table: z.enum(tableNames) });

export type DashboardQuery = z.output<typeof dashboardQuerySchema>;
export type Filters = DashboardQuery['filters'];
export type Figures = z.output<typeof figuresSchema>;
export type BreakdownRow = z.output<typeof rowSchema>;
export type Dashboard = z.output<typeof dashboardSchema>;
export type FunnelDimension = (typeof funnelDimensions)[number];
export type Funnel = z.output<typeof funnelSchema>;
export type Deals = z.output<typeof dealsSchema>;
export type Pipeline = z.output<typeof pipelineSchema>;
export type TableName = (typeof tableNames)[number];

const emptyValueLabels: Partial<Record<Dimension | FunnelDimension, string>> = {
  source: 'Direct',
  campaign: 'No campaign',
  service: 'No service chosen',
};

/** Returns the label that a table shows for a value, such as "Direct" for no source or "France" for FR. */
export function formatDimensionValue(dimension: Dimension | FunnelDimension, value: string | null): string {
  if (value === null) return 'Unknown';
  if (value === '') return emptyValueLabels[dimension] ?? 'Unknown';
  const isCountry = dimension === 'country' && /^[A-Z]{2}$/.test(value);
  return isCountry ? (new Intl.DisplayNames('en-US', { type: 'region' }).of(value) ?? value) : value;
}
