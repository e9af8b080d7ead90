import { formatDayRange, formatDollarRange, type Estimate } from '@postern/contracts/estimate';
import { notSure } from '@postern/contracts/scope';
import type { ReactNode } from 'react';
import { usePageCopy } from '../../../shared/page-state';
import * as text from '../../../ui/text.css';
import { sheet, sheetBody, sheetHead } from '../layout/sheet.css';
import * as styles from './scope.css';

/** It repeats the sheet, which is what a screen reader hears. */
export function EstimateBar({ days, dollars }: Estimate): ReactNode {
  const { labels } = usePageCopy('scope');
  return (
    <p aria-hidden className={styles.bar}>
      <span className={text.label}>
        {dollars ? `${labels.barHeading}: ${formatDayRange(days)}` : labels.barHeading}
      </span>
      {dollars ? formatDollarRange(dollars) : formatDayRange(days)}
    </p>
  );
}

/** @param isFocused brings it into view on a page without JavaScript */
export function EstimateSheet({
  days,
  dollars,
  baseDays,
  drivers,
  isFocused,
}: Estimate & { isFocused?: boolean }): ReactNode {
  const { labels, disclaimer } = usePageCopy('scope');
  const base = { topic: labels.baseDays, days: { low: baseDays, high: baseDays }, isUnsure: false };
  return (
    <section aria-labelledby="estimate" tabIndex={-1} autoFocus={isFocused} className={sheet}>
      <div className={sheetHead}>
        <h2 id="estimate" className={text.label}>
          {labels.estimateHeading}
        </h2>
      </div>
      <div className={sheetBody}>
        <div role="status">
          <p className={styles.range}>{dollars ? formatDollarRange(dollars) : formatDayRange(days)}</p>
          {dollars && <p className={styles.days}>{formatDayRange(days)}</p>}
        </div>
        <dl className={styles.drivers}>
          {[...(baseDays > 0 ? [base] : []), ...drivers].map((driver, index) => (
            <div key={index} className={styles.driver}>
              <dt>
                {driver.topic}{' '}
                {driver.isUnsure && <span className={styles.unsure}>{`(${notSure.toLowerCase()})`}</span>}
              </dt>
              <dd className={styles.amount}>{formatDayRange(driver.days)}</dd>
            </div>
          ))}
        </dl>
        <p className={text.note}>{`${disclaimer} ${labels.rangeNote}`}</p>
      </div>
    </section>
  );
}
