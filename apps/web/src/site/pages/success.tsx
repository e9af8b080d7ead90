import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { outcome } from '../../shared/outcome.css';
import { useShell } from '../../shared/page-state';
import { ButtonLink } from '../../ui/button';
import { display, lead } from '../../ui/text.css';
import { Receipt } from '../features/case/receipt';
import { check } from '../features/forms/forms.css';
import { ReportSteps } from '../features/forms/report-steps';
import type { Page } from '../page';

function Success(): ReactNode {
  const { report, labels } = useShell();
  return (
    <div className={outcome}>
      <ReportSteps current={2} />
      <CircleCheck size={56} strokeWidth={1.25} className={check} />
      <h1 className={display}>{report.sentHeading}</h1>
      <p className={lead}>{report.sentText}</p>
      <Receipt />
      <ButtonLink to="/">{labels.homeButton}</ButtonLink>
    </div>
  );
}

export const page: Page = {
  Component: Success,
  meta: ({ shell: { report } }) => ({ title: report.sentHeading, description: report.sentText }),
};
