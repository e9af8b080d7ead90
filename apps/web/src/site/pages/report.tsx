import { reportPage } from '@postern/content/forms';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { stack } from '../../ui/layout.css';
import * as text from '../../ui/text.css';
import * as styles from '../features/forms/forms.css';
import { ReportForm } from '../features/forms/report-form';
import { ReportSteps } from '../features/forms/report-steps';
import { NumberedSteps } from '../features/layout/points';
import type { Page } from '../page';

function Report(): ReactNode {
  return (
    <div className={styles.page}>
      <div className={stack.loose}>
        <ReportSteps current={1} />
        <div className={stack.normal}>
          <h1 className={text.display}>{reportPage.title}</h1>
          <p className={text.lead}>{reportPage.lead}</p>
        </div>
        <ReportForm />
      </div>
      <div className={styles.aside}>
        <h2 className={text.label}>What to include</h2>
        <NumberedSteps points={reportPage.guidance} isSmall />
        <div className={styles.asideEnd}>
          <p>
            Our{' '}
            <Link to="/security" className={text.link}>
              security page
            </Link>{' '}
            says what to avoid once you have seen a flaw, and how we keep what you send.
          </p>
        </div>
      </div>
    </div>
  );
}

export const page: Page = { Component: Report, meta: () => reportPage.meta };
