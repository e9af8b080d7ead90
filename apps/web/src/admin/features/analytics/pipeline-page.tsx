import { businessKinds } from '@postern/contracts/inbox';
import { periods, type Period, type Sales } from '@postern/contracts/pipeline';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { dayRange } from '../../../shared/dates';
import { note, title } from '../../../ui/text.css';
import { ClientsHeader } from '../../shared/clients-header';
import { capitalize } from '../../shared/format';
import { QueryStatus } from '../../shared/query-status';
import { Section } from '../../shared/section';
import { StatList } from '../../shared/stat-list';
import { slowCallOptions, trpc } from '../../shared/trpc';
import { oneOf, useUrlState } from '../../shared/use-url-state';
import { panelGrid, panelHeader, picker } from './dashboard/dashboard.css';
import { formatCount, formatPercent } from './dashboard/format';
import { InboxLink, ValueLink } from './panels/inbox-link';
import { MetricsTable } from './panels/metrics-table';
import { OpenDeals } from './panels/open-deals';

const periodLabels: Record<Period, string> = {
  '12m': 'Last 12 months',
  '90d': 'Last 90 days',
  thisYear: 'This year',
  lastYear: 'Last year',
  all: 'All time',
};

function WorkWon({ sales: { range, won } }: { sales: Sales }): ReactNode {
  const total = won.repeat.amount + won.new.amount;
  const stats = businessKinds.map((business) => {
    const { count, amount } = won[business];
    const share = total > 0 ? `, ${formatPercent(amount / total)} of the value` : '';
    return {
      name: `${capitalize(business)} business`,
      value: <ValueLink filter={{ ...range, reached: 'closed', business }} count={count} amount={amount} />,
      note: `${formatCount(count)} won${share}`,
    };
  });
  return <StatList stats={stats} />;
}

function Referrers({ sales: { range, referrers, referrerCount } }: { sales: Sales }): ReactNode {
  const rows = referrers.map(({ name, enquiries, won }) => {
    const wonFilter = { ...range, referrer: name, reached: 'closed' } as const;
    const cells = [
      <InboxLink key="inquiries" filter={{ ...range, referrer: name }} enquiryCount={enquiries} />,
      <InboxLink key="won" filter={wonFilter} enquiryCount={won.count} />,
      <ValueLink key="value" filter={wonFilter} {...won} />,
    ];
    return { name, barValue: won.amount, cells };
  });
  return (
    <Section title="Referrers">
      <MetricsTable caption="Referrers" columns={['Referrer', 'Inquiries', 'Won', 'Value']} rows={rows} />
      <p className={note}>
        {referrerCount > rows.length &&
          `These are the first ${rows.length} of ${formatCount(referrerCount)}. `}
        A deal’s page records who referred it.
      </p>
    </Section>
  );
}

function LostReasons({ sales: { range, lost } }: { sales: Sales }): ReactNode {
  const rows = lost.map(({ reason, ...deals }) => {
    const filter = { ...range, reached: 'lost', lostReason: reason } as const;
    const cells = [
      <InboxLink key="lost" filter={filter} enquiryCount={deals.count} />,
      <ValueLink key="value" filter={filter} {...deals} />,
    ];
    return { name: reason || 'Not given', barValue: deals.count, cells };
  });
  return (
    <Section title="Reasons for Losing">
      <MetricsTable caption="Reasons for losing" columns={['Reason', 'Lost', 'Value']} rows={rows} />
    </Section>
  );
}

export function PipelinePage(): ReactNode {
  const [parameters, updateUrl] = useUrlState();
  const period = oneOf(periods, parameters.get('period')) ?? '12m';
  const query = trpc.pipeline.sales.useQuery(
    { period },
    { ...slowCallOptions, placeholderData: keepPreviousData },
  );
  const sales = query.data;
  const days = sales && period !== 'all' && dayRange(sales.range);
  return (
    <>
      <ClientsHeader name="Pipeline" />
      <QueryStatus query={query} subject="the pipeline" />
      {sales && (
        <>
          <Section title="Open Deals">
            <OpenDeals sales={sales} />
          </Section>
          <div>
            <div className={panelHeader}>
              <h2 className={title}>Won and Lost</h2>
              <select
                aria-label="Period"
                value={period}
                onChange={({ target }) => updateUrl({ period: target.value })}
                className={picker}
              >
                {periods.map((name) => (
                  <option key={name} value={name}>
                    {periodLabels[name]}
                  </option>
                ))}
              </select>
            </div>
            <p role="status" className={note}>
              {query.isPlaceholderData ? 'Loading...' : days || periodLabels.all}
            </p>
          </div>
          <WorkWon sales={sales} />
          <div className={panelGrid}>
            <Referrers sales={sales} />
            <LostReasons sales={sales} />
          </div>
        </>
      )}
    </>
  );
}
