import type { FilterName } from '@postern/contracts/dashboard';
import type { ReactNode } from 'react';
import { classes } from '../../../../ui/classes';
import * as text from '../../../../ui/text.css';
import { FilterLink } from '../filters/filter-link';
import * as styles from './metrics-table.css';

interface MetricsRow {
  readonly name: string;
  /** If this is set, the row's name is a link that applies the filter. */
  readonly filter?: { readonly name: FilterName; readonly value: string };
  /** The bar behind the name is drawn in proportion to this value. */
  readonly barValue: number;
  readonly cells: readonly ReactNode[];
}

interface MetricsTableProps {
  readonly caption: string;
  readonly columns: readonly string[];
  readonly rows: readonly MetricsRow[];
}

export function MetricsTable({ caption, columns, rows }: MetricsTableProps): ReactNode {
  if (rows.length === 0) return <p className={text.note}>None in this range.</p>;
  const maxBarValue = Math.max(1, ...rows.map(({ barValue }) => barValue));
  return (
    <table className={classes(styles.table, columns.length > 3 && styles.manyColumns)}>
      <caption className={text.screenReaderOnly}>{caption}</caption>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col" className={text.label}>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, filter, barValue, cells }, row) => (
          <tr key={row}>
            <th scope="row">
              <svg aria-hidden className={styles.bar}>
                <rect width={`${(100 * barValue) / maxBarValue}%`} height="100%" />
              </svg>
              {filter ? (
                <FilterLink {...filter} className={styles.rowLink}>
                  {name}
                </FilterLink>
              ) : (
                <span className={styles.rowName}>{name}</span>
              )}
            </th>
            {cells.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
