import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { copyOf, usePageCopy } from '../../shared/page-state';
import { stack } from '../../ui/layout.css';
import * as text from '../../ui/text.css';
import { useLastReceipt } from '../features/case/last-receipt';
import { AsideSteps } from '../features/forms/aside-steps';
import * as styles from '../features/forms/forms.css';
import { ReportForm } from '../features/forms/report-form';
import { ReportSteps } from '../features/forms/report-steps';
import type { Page } from '../page';

function Report(): ReactNode {
  const { title, lead, guidance, labels } = usePageCopy('report');
  const receipt = useLastReceipt();
  return (
    <div className={styles.page}>
      <div className={stack.loose}>
        <ReportSteps current={1} />
        <div className={stack.normal}>
          <h1 className={text.display}>{title}</h1>
          <p className={text.lead}>{lead}</p>
        </div>
        <ReportForm />
      </div>
      <div className={styles.aside}>
        <AsideSteps title={labels.guidanceHeading} points={guidance} />
        <div className={styles.asideEnd}>
          <p>
            <Link to="/security" className={text.link}>
              {labels.securityLink}
            </Link>{' '}
            {labels.securityNote}
          </p>
          {receipt && (
            <Link
              to="/success"
              state={{ receipt }}
              className={text.link}
            >{`Your private link to report #${receipt.id}`}</Link>
          )}
        </div>
      </div>
    </div>
  );
}

export const page: Page = { Component: Report, meta: (state) => copyOf('report', state).meta };
