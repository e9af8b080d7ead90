import {
  filterNames,
  funnelDimensions,
  valueName,
  type DashboardQuery,
  type Funnel,
  type FunnelDimension,
  type Pipeline,
} from '@postern/contracts/dashboard';
import { formatDollars, type Cohort } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { serviceTitle } from '../../../shared/service-options';
import { classes } from '../../../ui/classes';
import { stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { link, muted, note } from '../../../ui/text.css';
import { buildInboxUrl } from '../../shared/pipeline-filter-url';
import { StatList } from '../../shared/stat-list';
import { filterLabels } from './dashboard-url';
import { inboxLink } from './dashboard.css';
import { formatCount, formatPercent } from './format';
import { MetricsTable, Panel } from './metrics-table';

const names: Record<FunnelDimension, string> = {
  entry: 'Landing Page',
  source: 'Source',
  campaign: 'Campaign',
  service: 'Service',
};

/** Inquiries, qualified, won and value. Each opens the inquiries behind it. */
function linkedFigures({ enquiries, qualified, won, amount }: Funnel, cohort: Cohort): ReactNode[] {
  const steps = [
    [enquiries, formatCount(enquiries), undefined],
    [qualified, formatCount(qualified), 'qualified'],
    [won, formatCount(won), 'won'],
    [won, formatDollars(Math.round(amount)), 'won'],
  ] as const;
  return steps.map(([behind, words, reached]) =>
    behind === 0 ? (
      <span className={muted}>{words}</span>
    ) : (
      <Link to={buildInboxUrl({ ...cohort, reached })} className={classes(link, inboxLink)}>
        {words}
      </Link>
    ),
  );
}

function shareOf(part: number, whole: number | null, what: string): string {
  return whole ? `${formatPercent(part / whole)} of ${what}` : '';
}

export function PipelinePanels({
  range,
  totals,
  rows,
  query,
}: Pipeline & { query: DashboardQuery }): ReactNode {
  const { entry, source, campaign } = query.filters;
  const cohort = { ...range, entry, source, campaign };
  const ignored = filterNames.filter((name) => query.filters[name] !== undefined && !(name in cohort));
  const [inquiries, qualified, won, value] = linkedFigures(totals, cohort);
  return (
    <div className={stack.loose}>
      {ignored.length > 0 && (
        <Notice>{`An inquiry keeps only its landing page, source and campaign, so this tab is not filtered by ${ignored.map((name) => filterLabels[name].toLowerCase()).join(' or ')}.`}</Notice>
      )}
      <StatList
        stats={[
          { name: 'Visits', value: formatCount(totals.visits ?? 0), note: '' },
          { name: 'Inquiries', value: inquiries, note: shareOf(totals.enquiries, totals.visits, 'visits') },
          {
            name: 'Qualified',
            value: qualified,
            note: shareOf(totals.qualified, totals.enquiries, 'inquiries'),
          },
          { name: 'Won', value: won, note: shareOf(totals.won, totals.qualified, 'qualified') },
          {
            name: 'Value',
            value,
            note: totals.won > 0 && `${formatDollars(Math.round(totals.amount / totals.won))} a win`,
          },
        ]}
      />
      {funnelDimensions.map((name) => (
        <Panel key={name} title={`By ${names[name]}`} query={query} table={`pipeline-${name}`}>
          <MetricsTable
            caption={`Pipeline by ${names[name]}`}
            columns={[
              names[name],
              ...(name === 'service' ? [] : ['Visits']),
              'Inquiries',
              'Qualified',
              'Won',
              'Value',
            ]}
            rows={rows[name].map(({ value: key, ...funnel }) => ({
              name: name === 'service' && key ? serviceTitle(key) : valueName(name, key),
              filter: name === 'service' || key === null ? undefined : { name, value: key },
              barValue: totals.amount > 0 ? funnel.amount : funnel.enquiries,
              cells: [
                ...(name === 'service' ? [] : [funnel.visits === null ? '–' : formatCount(funnel.visits)]),
                ...linkedFigures(funnel, {
                  ...cohort,
                  ...(key === null ? { hasUnknownOrigin: true } : { [name]: key }),
                }),
              ],
            }))}
          />
        </Panel>
      ))}
      <p className={note}>
        {`A bar shows its row’s ${totals.amount > 0 ? 'value' : 'inquiries'}. `}
        These are the inquiries that came in this range, as they stand today. The origin is unknown when the
        lead came by phone, the visitor declined to be counted, or the form was sent without JavaScript.
      </p>
    </div>
  );
}
