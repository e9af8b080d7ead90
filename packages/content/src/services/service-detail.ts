import type { Eight, Point, Three } from '../types';

/** The copy of one service's own page. Its title and description are in the catalogue. */
export interface ServiceDetail {
  readonly metaDescription: string;
  readonly overview: string;
  readonly benefits: Three<Point>;
  readonly scope: readonly Point[];
  readonly clientProvides: readonly string[];
  readonly clientReceives: readonly string[];
  readonly standards: readonly { readonly name: string; readonly use: string }[];
  readonly methodology: Eight<Point>;
}
