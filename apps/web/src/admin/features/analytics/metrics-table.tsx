import type { DashboardQuery, FilterName, TableName } from '@postern/contracts/dashboard';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { inPlace } from '../../../shared/use-route-change';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { stack } from '../../../ui/layout.css';
import * as text from '../../../ui/text.css';
import { downloadText } from '../../shared/download';
import { trpcClient } from '../../shared/trpc';
import { showErrorToast } from '../../shared/trpc-errors';
import { applyUrlChanges } from '../../shared/use-url-state';
import * as styles from './dashboard.css';

interface PanelProps {
  readonly title: string;
  readonly query: DashboardQuery;
  /** What its CSV holds. */
  readonly table: TableName;
  readonly controls?: ReactNode;
  readonly children: ReactNode;
}

export function Panel({ title, query, table, controls, children }: PanelProps): ReactNode {
  const rangeName = query.range === 'custom' ? `${query.from}-to-${query.to}` : query.range;
  const exportCsv = useMutation({
    mutationFn: () => trpcClient.pipeline.csv.query({ query, table }),
    onSuccess: (csv) => downloadText(`${table}-${rangeName}.csv`, 'text/csv', csv),
    onError: showErrorToast,
    networkMode: 'always',
  });
  return (
    <section className={stack.tight}>
      <div className={styles.panelHeader}>
        <h2 className={text.title}>{title}</h2>
        <div className={styles.panelHeader}>
          {controls}
          <Button
            look="text"
            aria-label={`Export ${title} as CSV`}
            disabled={exportCsv.isPending}
            onClick={() => exportCsv.mutate()}
          >
            CSV
          </Button>
        </div>
      </div>
      {children}
    </section>
  );
}

/** Filters every panel by one value. */
export function FilterLink({
  name,
  value,
  className,
  children,
}: {
  name: FilterName;
  value: string;
  className: string;
  children: ReactNode;
}): ReactNode {
  const [parameters] = useSearchParams();
  return (
    <Link to={`?${applyUrlChanges(parameters, { [name]: value })}`} {...inPlace} className={className}>
      {children}
    </Link>
  );
}

interface MetricsRow {
  readonly name: string;
  /** What selecting the row filters by. */
  readonly filter?: { readonly name: FilterName; readonly value: string };
  /** The length of its bar, beside the others'. */
  readonly barValue: number;
  readonly cells: readonly ReactNode[];
}

export function MetricsTable({
  caption,
  columns,
  rows,
}: {
  caption: string;
  columns: readonly string[];
  rows: readonly MetricsRow[];
}): ReactNode {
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
