import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { outcome } from '../../shared/outcome.css';
import { ButtonLink } from '../../ui/button';
import { display, lead } from '../../ui/text.css';
import { check } from '../features/forms/forms.css';
import { ReportSteps } from '../features/forms/report-steps';
import type { Page } from '../page';

const meta = {
  title: 'Report Submitted Successfully',
  description: 'Thank you for your report. We will review it and take appropriate action.',
};

function Success(): ReactNode {
  return (
    <div className={outcome}>
      <ReportSteps current={2} />
      <CircleCheck size={56} strokeWidth={1.25} className={check} />
      <h1 className={display}>{meta.title}</h1>
      <p className={lead}>{meta.description}</p>
      <ButtonLink to="/">Return Home</ButtonLink>
    </div>
  );
}

export const page: Page = { Component: Success, meta: () => meta };
