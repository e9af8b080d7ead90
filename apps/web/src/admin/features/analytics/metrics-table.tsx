import type { DashboardQuery, FilterName, TableName } from '@postern/contracts/dashboard';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { inPlace } from '../../../shared/use-route-change';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { stack } from '../../../ui/layout.css';
import * as text from '../../../ui/text.css';
import { showFailure, trpcClient } from '../../shared/trpc';
import { download } from '../../shared/download';
import { changed } from '../../shared/use-url-state';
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
  const days = query.range === 'custom' ? `${query.from}-to-${query.to}` : query.range;
  const save = useMutation({
    mutationFn: () => trpcClient.pipeline.csv.query({ query, table }),
    onSuccess: (csv) => download(`${table}-${days}.csv`, 'text/csv', csv),
    onError: showFailure,
    networkMode: 'always',
  });
  return (
    <section className={stack.tight}>
      <div className={styles.panelHead}>
        <h2 className={text.title}>{title}</h2>
        <div className={styles.panelHead}>
          {controls}
          <Button
            look="text"
            aria-label={`Export ${title} as CSV`}
            disabled={save.isPending}
            onClick={() => save.mutate()}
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
    <Link to={`?${changed(parameters, { [name]: value })}`} {...inPlace} className={className}>
      {children}
    </Link>
  );
}

interface FigureRow {
  readonly name: string;
  /** What selecting the row filters by. */
  readonly filter?: { readonly name: FilterName; readonly value: string };
  /** The length of its bar, beside the others'. */
  readonly weight: number;
  readonly figures: readonly ReactNode[];
}

export function FigureTable({
  caption,
  columns,
  rows,
}: {
  caption: string;
  columns: readonly string[];
  rows: readonly FigureRow[];
}): ReactNode {
  if (rows.length === 0) return <p className={text.note}>None in this range.</p>;
  const heaviest = Math.max(1, ...rows.map(({ weight }) => weight));
  return (
    <table className={classes(styles.figureTable, columns.length > 3 && styles.wide)}>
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
        {rows.map(({ name, filter, weight, figures }, row) => (
          <tr key={row}>
            <th scope="row">
              <svg aria-hidden className={styles.bar}>
                <rect width={`${(100 * weight) / heaviest}%`} height="100%" />
              </svg>
              {filter ? (
                <FilterLink {...filter} className={styles.rowLink}>
                  {name}
                </FilterLink>
              ) : (
                <span className={styles.rowName}>{name}</span>
              )}
            </th>
            {figures.map((figure, index) => (
              <td key={index}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
