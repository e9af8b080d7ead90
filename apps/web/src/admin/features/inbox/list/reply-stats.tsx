import type { InboxSummary } from '@postern/contracts/inbox';
import { formatCappedCount } from '@postern/contracts/workflow';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { link } from '../../../../ui/text.css';
import { formatDuration } from '../../../shared/format';
import { StatList } from '../../../shared/stat-list';

/** Shows how well the firm keeps its promise to reply within 24 hours. */
export function ReplyStats({ medianReplyMs, judged, answeredInTime, followUpsDue }: InboxSummary): ReactNode {
  return (
    <StatList
      stats={[
        {
          name: 'Median first reply',
          value: medianReplyMs === null ? '–' : formatDuration(medianReplyMs),
          note: 'Recent inquiries',
        },
        {
          name: 'Answered in time',
          // The share is rounded down, so that one late reply never shows as 100%.
          value: judged === 0 ? '–' : `${Math.floor((100 * answeredInTime) / judged)}%`,
          note: judged === 0 ? 'None due yet' : `${answeredInTime} of the last ${judged} within 24h`,
        },
        {
          name: 'With a task due',
          value: formatCappedCount(followUpsDue),
          note:
            followUpsDue === 0 ? (
              'None today'
            ) : (
              <Link to="?only=due" className={link}>
                Show them
              </Link>
            ),
        },
      ]}
    />
  );
}
