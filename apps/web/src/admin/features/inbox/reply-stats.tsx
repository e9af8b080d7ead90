import type { InboxSummary } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { link } from '../../../ui/text.css';
import { Figures } from '../../shared/stat-list';
import { duration } from '../../shared/format';

/** How well the promise of a reply within 24 hours is kept. */
export function PromiseFigures({
  medianReplyMs,
  judged,
  answeredInTime,
  followUpsDue,
}: InboxSummary): ReactNode {
  return (
    <Figures
      figures={[
        {
          name: 'Median first reply',
          value: medianReplyMs === null ? '–' : duration(medianReplyMs),
          remark: 'Recent inquiries',
        },
        {
          name: 'Answered in time',
          // Rounded down, so that one late reply never shows as 100%.
          value: judged === 0 ? '–' : `${Math.floor((100 * answeredInTime) / judged)}%`,
          remark: `${answeredInTime} of ${judged} within 24h`,
        },
        {
          name: 'Follow-ups due',
          value: followUpsDue,
          remark:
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
