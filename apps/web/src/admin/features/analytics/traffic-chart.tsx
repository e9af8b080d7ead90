import type { ReactNode } from 'react';
import { Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { color } from '../../../ui/theme.css';
import { tooltip } from './dashboard.css';
import { count } from './format';

export interface Point {
  readonly tick: string;
  readonly name: string;
  readonly visitors: number;
  readonly views: number;
  /** The line ends before it, and does not fall to zero. */
  readonly isToCome: boolean;
}

const axis = { tickLine: false, tick: { fill: color.muted } };

function Details({ payload }: { payload?: readonly { payload?: Point }[] }): ReactNode {
  const point = payload?.[0]?.payload;
  return (
    point && (
      <div className={tooltip}>
        <strong>{point.name}</strong>
        <p>{`Visitors: ${count(point.visitors)}. Views: ${count(point.views)}.`}</p>
      </div>
    )
  );
}

/** A picture only. The table beside it serves the keyboard and screen readers. */
export function Chart({ points }: { points: readonly Point[] }): ReactNode {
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
        dataKey="name"
        {...axis}
        tickFormatter={(name: string) => points.find((point) => point.name === name)?.tick ?? ''}
        stroke={color.rule}
        minTickGap={28}
        tickMargin={6}
      />
      <YAxis {...axis} axisLine={false} allowDecimals={false} width="auto" tickFormatter={count} />
      <Tooltip content={<Details />} cursor={{ stroke: color.controlEdge }} isAnimationActive={false} />
      <Bar dataKey="views" fill={color.hairline} maxBarSize={56} isAnimationActive={false} />
      <Line
        dataKey={({ isToCome, visitors }: Point) => (isToCome ? null : visitors)}
        stroke={color.accent}
        strokeWidth={2}
        dot={points.length === 1}
        isAnimationActive={false}
      />
    </ComposedChart>
  );
}
