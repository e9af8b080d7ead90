import type { Dashboard } from '@postern/contracts/dashboard';
import type { LeftOutReason } from '@postern/contracts/page-view';
import type { ReactNode } from 'react';
import { dayRange } from '../../../../shared/dates';
import { useSettings } from '../../../../shared/page-state';
import { note } from '../../../../ui/text.css';
import { formatCount } from '../dashboard/format';

const reasonLabels: Record<LeftOutReason, string> = {
  bot: 'by bots',
  admin: 'of admin pages',
  operator: 'by you while signed in',
};

export function Footnote({ range, leftOut }: Dashboard): ReactNode {
  const leftOutCounts = leftOut.map((views) => `${formatCount(views.count)} ${reasonLabels[views.reason]}`);
  return (
    <div className={note}>
      <p>{`${dayRange(range)}. Days and times are in ${useSettings().timeZone}.`}</p>
      <p>
        {leftOutCounts.length > 0
          ? `Views left out: ${leftOutCounts.join(', ')}.`
          : 'No views were left out.'}
      </p>
      <p>The built-in country data is by the Number Resource Organization (nro.net), under CC BY 4.0.</p>
    </div>
  );
}
