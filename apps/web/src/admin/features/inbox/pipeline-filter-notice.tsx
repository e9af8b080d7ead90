import { funnelDimensions, valueName } from '@postern/contracts/dashboard';
import { inboxPaths, type Cohort } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { dayRange } from '../../../shared/dates';
import { serviceTitle } from '../../../shared/service-options';
import { Notice } from '../../../ui/notice';
import { link } from '../../../ui/text.css';

const dimensionLabels = { entry: 'Landed on', source: 'Source', campaign: 'Campaign', service: 'Service' };

export function PipelineFilterNotice({ cohort }: { cohort: Cohort }): ReactNode {
  const parts = funnelDimensions.flatMap((name) => {
    const value = cohort[name];
    return value === undefined
      ? []
      : `${dimensionLabels[name]}: ${name === 'service' && value ? serviceTitle(value) : valueName(name, value)}.`;
  });
  return (
    <Notice>
      <p>
        <strong>{`Inquiries of ${dayRange(cohort)}${cohort.reached ? ` that were ${cohort.reached}` : ''}.`}</strong>
        {` ${[...parts, ...(cohort.hasUnknownOrigin ? ['Origin unknown.'] : [])].join(' ')} `}
        <Link to={inboxPaths.list} className={link}>
          Show the whole inbox
        </Link>
      </p>
    </Notice>
  );
}
