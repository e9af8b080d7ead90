import type { Figures } from '@postern/contracts/dashboard';

export const figureNames = [
  'visitors',
  'visits',
  'views',
  'bounces',
  'seconds',
] as const satisfies (keyof Figures)[];

/** Figures as a query returns them. PostgreSQL returns a sum as a string, and the sum of no rows is null. */
export type FigureRow = Partial<Record<keyof Figures, string | number | null>>;

/** Limits a breakdown to its rows with the most visitors, or with the most views. */
export interface TopRows {
  readonly limit: number;
  readonly by: 'visitors' | 'views';
}

export function zeroFigures(): Figures {
  return { visitors: 0, visits: 0, views: 0, bounces: 0, seconds: 0 };
}

export function sumFigures(rows: readonly FigureRow[]): Figures {
  const total = zeroFigures();
  for (const row of rows) {
    for (const name of figureNames) total[name] += Number(row[name] ?? 0);
  }
  return total;
}
