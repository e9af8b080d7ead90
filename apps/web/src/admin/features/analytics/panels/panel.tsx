import type { DashboardQuery, TableName } from '@postern/contracts/dashboard';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { stack } from '../../../../ui/layout.css';
import * as text from '../../../../ui/text.css';
import { downloadText } from '../../../shared/download';
import { slowCallOptions, trpcClient } from '../../../shared/trpc';
import { showErrorToast } from '../../../shared/trpc-errors';
import * as styles from '../dashboard/dashboard.css';

interface PanelProps {
  readonly title: string;
  readonly query: DashboardQuery;
  /** The panel's CSV button exports this table. */
  readonly table: TableName;
  readonly controls?: ReactNode;
  readonly children: ReactNode;
}

export function Panel({ title, query, table, controls, children }: PanelProps): ReactNode {
  const rangeName = query.range === 'custom' ? `${query.from}-to-${query.to}` : query.range;
  const exportCsv = useMutation({
    mutationFn: () => trpcClient.pipeline.csv.query({ query, table }, slowCallOptions.trpc),
    onSuccess: (csv) => downloadText(`${table}-${rangeName}.csv`, 'text/csv', csv),
    onError: showErrorToast,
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
