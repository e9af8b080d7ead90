import {
  valueName,
  type BreakdownRow,
  type Dashboard,
  type DashboardQuery,
  type Dimension,
} from '@postern/contracts/dashboard';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { filterLabels } from './dashboard-url';
import { panelGrid } from './dashboard.css';
import { MetricsTable, Panel } from './metrics-table';
import { formatCount, formatPercent } from './format';

const titles: Record<Dimension, string> = {
  page: 'Pages',
  entry: 'Entry Pages',
  source: 'Sources',
  campaign: 'Campaigns',
  country: 'Countries',
  browser: 'Browsers',
  device: 'Devices',
  missing: 'Not Found',
};

const collapsedRowCount = 6;

function Breakdown({
  dimension,
  rows,
  query,
}: {
  dimension: Dimension;
  rows: readonly BreakdownRow[];
  query: DashboardQuery;
}): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  const name = dimension === 'missing' ? 'page' : dimension;
  // Most traffic has no campaign, and its bar would flatten the rest.
  const listedRows = rows.filter(({ value }) => dimension !== 'campaign' || value !== '');
  return (
    <Panel title={titles[dimension]} query={query} table={dimension}>
      <MetricsTable
        caption={titles[dimension]}
        columns={[filterLabels[name], 'Visitors', name === 'page' ? 'Views' : 'Bounce']}
        rows={listedRows
          .slice(0, isExpanded ? undefined : collapsedRowCount)
          .map(({ value, visitors, views, visits, bounces }) => ({
            name: valueName(dimension, value),
            filter: { name, value },
            barValue: visitors,
            cells: [
              formatCount(visitors),
              name === 'page' ? formatCount(views) : visits > 0 ? formatPercent(bounces / visits) : '–',
            ],
          }))}
      />
      {listedRows.length > collapsedRowCount && (
        <div>
          <Button look="text" aria-expanded={isExpanded} onClick={() => setExpanded(!isExpanded)}>
            {isExpanded ? 'Show Fewer' : 'Show More'}
          </Button>
        </div>
      )}
    </Panel>
  );
}

export function Breakdowns({ breakdowns, query }: Dashboard & { query: DashboardQuery }): ReactNode {
  return (
    <div className={panelGrid}>
      {(Object.keys(titles) as Dimension[]).map((dimension) => (
        <Breakdown key={dimension} dimension={dimension} rows={breakdowns[dimension]} query={query} />
      ))}
    </div>
  );
}
