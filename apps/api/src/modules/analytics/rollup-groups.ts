import { filterNames, type Dimension, type Figures, type FilterName } from '@postern/contracts/dashboard';
import { sha256 } from '../../platform/secrets';

/**
 * Every view is counted in the total and under its value of each dimension: by day and by month for the whole site,
 * and by month within its page and within its source. So the dashboard, unfiltered or filtered by one of these two,
 * reads a number of rows that does not grow with the views.
 */
export const scopeNames = ['page', 'source'] as const satisfies FilterName[];

/** The scope of the whole site, and the key of a total. */
export const everything = '';

export const figureNames = [
  'visitors',
  'visits',
  'views',
  'bounces',
  'seconds',
] as const satisfies (keyof Figures)[];

export type Traits = Readonly<Record<Exclude<FilterName, 'page'>, string>>;

export interface Page {
  readonly path: string;
  readonly isMissing: boolean;
}

export interface Cell {
  readonly scope: string;
  readonly dimension: Dimension | 'total';
  readonly value: string;
  /** The same for the same cell. */
  readonly name: string;
}

/** A value can be too long for a PostgreSQL index. A hash is longer than any value that stands for itself. */
export function keyOf(value: string): string {
  return value.length < 64 ? value : sha256(value);
}

export function scopeOf(name: FilterName, value: string): string {
  return `${name} ${keyOf(value)}`;
}

/** Days have a scope of their own, or PostgreSQL would expect as many rows in the whole site's months as in its days. */
export const dayScope = 'days';

export function storedScope(scope: string, period: string): string {
  return period.length > 7 ? dayScope : scope;
}

export function cellOf(scope: string, dimension: Cell['dimension'], value: string): Cell {
  // No stored text holds a NUL.
  return { scope, dimension, value, name: `${scope}\0${dimension}\0${value}` };
}

/** Without a page, only the cells that every view of such a visit is in. */
export function cellsOf(traits: Traits, page?: Page): Cell[] {
  const cells = [cellOf(everything, 'total', everything)];
  const scopes = [
    everything,
    scopeOf('source', traits.source),
    ...(page ? [scopeOf('page', page.path)] : []),
  ];
  for (const scope of scopes) {
    for (const name of filterNames) {
      if (name !== 'page') cells.push(cellOf(scope, name, traits[name]));
      else if (page) cells.push(cellOf(scope, name, page.path));
    }
    if (page?.isMissing) cells.push(cellOf(scope, 'missing', page.path));
  }
  return cells;
}

export function noFigures(): Figures {
  return { visitors: 0, visits: 0, views: 0, bounces: 0, seconds: 0 };
}

/** Which rows of a breakdown to keep. */
export interface Top {
  readonly limit: number;
  readonly by: 'visitors' | 'views';
}
