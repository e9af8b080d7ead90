import { inRowOf } from './balanced.css';

export type Across = 2 | 3 | 4;

/** Gives an item's class in a balanced grid, where no row is left short: seven items stand as three, two and two. */
export function balancedItem(index: number, count: number, across: Across): string {
  const rows = Math.ceil(count / across);
  const shortRow = Math.floor(count / rows);
  const inLongRows = (count % rows) * (shortRow + 1);
  return inRowOf[(index < inLongRows ? shortRow + 1 : shortRow) as 1 | Across];
}
