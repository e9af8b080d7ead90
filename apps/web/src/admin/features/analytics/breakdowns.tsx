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
import { panels } from './dashboard.css';
import { FigureTable, Panel } from './metrics-table';
import { count, percent } from './format';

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

const shownAtFirst = 6;

function Breakdown({
  dimension,
  rows,
  query,
}: {
  dimension: Dimension;
  rows: readonly BreakdownRow[];
  query: DashboardQuery;
}): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const name = dimension === 'missing' ? 'page' : dimension;
  // Most traffic has no campaign, and its bar would flatten the rest.
  const listed = rows.filter(({ value }) => dimension !== 'campaign' || value !== '');
  return (
    <Panel title={titles[dimension]} query={query} table={dimension}>
      <FigureTable
        caption={titles[dimension]}
        columns={[filterLabels[name], 'Visitors', name === 'page' ? 'Views' : 'Bounce']}
        rows={listed
          .slice(0, showsAll ? undefined : shownAtFirst)
          .map(({ value, visitors, views, visits, bounces }) => ({
            name: valueName(dimension, value),
            filter: { name, value },
            weight: visitors,
            figures: [
              count(visitors),
              name === 'page' ? count(views) : visits > 0 ? percent(bounces / visits) : '–',
            ],
          }))}
      />
      {listed.length > shownAtFirst && (
        <div>
          <Button look="text" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show Fewer' : 'Show More'}
          </Button>
        </div>
      )}
    </Panel>
  );
}

export function Breakdowns({ breakdowns, query }: Dashboard & { query: DashboardQuery }): ReactNode {
  return (
    <div className={panels}>
      {(Object.keys(titles) as Dimension[]).map((dimension) => (
        <Breakdown key={dimension} dimension={dimension} rows={breakdowns[dimension]} query={query} />
      ))}
    </div>
  );
}
