import type { ReactNode } from 'react';
import { Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { color } from '../../../../ui/theme.css';
import { formatCount } from '../dashboard/format';
import { tooltip } from './traffic-chart.css';

export interface TrafficPoint {
  readonly axisLabel: string;
  readonly label: string;
  readonly visitors: number;
  readonly views: number;
  /** The line stops before a future hour, rather than falling to zero. */
  readonly isFuture: boolean;
}

const axisProps = { tickLine: false, tick: { fill: color.muted } };

function PointTooltip({ payload }: { payload?: readonly { payload?: TrafficPoint }[] }): ReactNode {
  const point = payload?.[0]?.payload;
  return (
    point && (
      <div className={tooltip}>
        <strong>{point.label}</strong>
        <p>{`Visitors: ${formatCount(point.visitors)}. Views: ${formatCount(point.views)}.`}</p>
      </div>
    )
  );
}

/** The chart is only visual. `TrafficPanel` adds a table of the same data for screen readers. */
export function TrafficChart({ points }: { points: readonly TrafficPoint[] }): ReactNode {
  return (
    <ComposedChart
      responsive
      width="100%"
      height="100%"
      data={[...points]}
      accessibilityLayer={false}
      margin={{ top: 8, right: 0, bottom: 0, left: 0 }}
    >
      <CartesianGrid vertical={false} stroke={color.sunken} />
      <XAxis
        dataKey="label"
        {...axisProps}
        tickFormatter={(label: string) => points.find((point) => point.label === label)?.axisLabel ?? ''}
        stroke={color.rule}
        minTickGap={28}
        tickMargin={6}
      />
      <YAxis {...axisProps} axisLine={false} allowDecimals={false} width="auto" tickFormatter={formatCount} />
      <Tooltip content={<PointTooltip />} cursor={{ stroke: color.controlEdge }} isAnimationActive={false} />
      <Bar dataKey="views" fill={color.hairline} maxBarSize={56} isAnimationActive={false} />
      <Line
        dataKey={({ isFuture, visitors }: TrafficPoint) => (isFuture ? null : visitors)}
        stroke={color.accent}
        strokeWidth={2}
        dot={points.length === 1}
        isAnimationActive={false}
      />
    </ComposedChart>
  );
}
