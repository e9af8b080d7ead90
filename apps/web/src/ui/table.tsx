import type { ReactNode } from 'react';
import { classes } from './classes';
import { cellLayout, stacked, table } from './table.css';
import { screenReaderOnly } from './text.css';

interface TableProps {
  /** Only screen readers present the caption. */
  readonly caption: string;
  readonly columns: readonly string[];
  /** The first cell of each row is that row's header. */
  readonly rows: readonly (readonly ReactNode[])[];
  /** A phone lays out each row in this way, if the table has three columns or more. */
  readonly onPhone?: keyof typeof cellLayout;
  readonly className?: string;
}

export function Table({ caption, columns, rows, onPhone = 'labelled', className }: TableProps): ReactNode {
  return (
    <table className={classes(table, columns.length > 2 && classes(stacked, cellLayout[onPhone]), className)}>
      <caption className={screenReaderOnly}>{caption}</caption>
      <thead>
        <tr>
          {columns.map((column, index) => (
            <th key={index} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, index) => (
              <td key={index} data-column={columns[index + 1]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
