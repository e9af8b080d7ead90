import { grains, longestRange, type Dashboard, type DashboardQuery } from '@postern/contracts/dashboard';
import { lengthOf } from '@postern/contracts/days';
import type { ReactNode } from 'react';
import { useSettings } from '../../../shared/page-state';
import { classes } from '../../../ui/classes';
import { Table } from '../../../ui/table';
import { note, screenReaderOnly } from '../../../ui/text.css';
import { useNow } from '../../shared/use-now';
import { useUrlState } from '../../shared/use-url-state';
import { TrafficChart } from './traffic-chart';
import * as styles from './dashboard.css';
import { Panel } from './metrics-table';
import { bucketName, formatCount } from './format';

export function TrafficPanel({
  query,
  series,
  grain,
  range,
}: Dashboard & { query: DashboardQuery }): ReactNode {
  const { timeZone } = useSettings();
  const [, updateUrl] = useUrlState();
  const now = useNow();
  const points = series.map(({ at, ...figures }) => ({
    ...figures,
    isFuture: grain === 'hour' && figures.views === 0 && Date.parse(at) > now,
    axisLabel: bucketName(at, grain, timeZone, grain === 'hour' && range.from !== range.to),
    label: bucketName(at, grain, timeZone, true),
  }));
  const grainPicker = (
    <select
      aria-label="Chart by"
      value={grain}
      onChange={({ target }) => updateUrl({ by: target.value })}
      className={styles.picker}
    >
      {grains
        .filter((name) => lengthOf(range) <= longestRange[name])
        .map((name) => (
          <option key={name} value={name}>
            By {name}
          </option>
        ))}
    </select>
  );
  return (
    <Panel title="Traffic" query={query} table="series" controls={grainPicker}>
      <div aria-hidden className={styles.chart}>
        <TrafficChart points={points} />
      </div>
      <p aria-hidden className={classes(note, styles.legend)}>
        <span className={styles.legendItem.visitors}>Visitors</span>
        <span className={styles.legendItem.views}>Views</span>
      </p>
      <div className={screenReaderOnly}>
        <Table
          caption={`Traffic by ${grain}`}
          columns={['When', 'Visitors', 'Views']}
          rows={points.map(({ label, visitors, views }) => [
            label,
            formatCount(visitors),
            formatCount(views),
          ])}
        />
      </div>
    </Panel>
  );
}
