// This page is sent without scripts.
import { filesField, formatFileSize } from '@postern/contracts/attachments';
import type { Case, CaseMessage } from '@postern/contracts/case';
import type { ReactNode } from 'react';
import { dateAndTime } from '../../shared/dates';
import { FileField } from '../../shared/file-field';
import { MailLink } from '../../shared/mail-link';
import { outcome } from '../../shared/outcome.css';
import { usePageCopy, usePageState } from '../../shared/page-state';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { Details } from '../../ui/details';
import { TextArea } from '../../ui/field';
import { stack } from '../../ui/layout.css';
import * as text from '../../ui/text.css';
import * as styles from '../features/case/case.css';
import { FailureNotice } from '../features/forms/failure-notice';
import * as formStyles from '../features/forms/forms.css';
import type { Page } from '../page';

const statusNames = { pending: 'Pending', triaged: 'Triaged', resolved: 'Resolved', dismissed: 'Dismissed' };

function Message({ message, isLatest }: { message: CaseMessage; isLatest: boolean }): ReactNode {
  const { name, timeZone } = usePageState().settings;
  const { you } = usePageCopy('case').caseLabels;
  return (
    <li
      id={isLatest ? 'latest' : undefined}
      className={styles.message[message.isFromFirm ? 'firm' : 'sender']}
    >
      <div>
        <strong>{message.isFromFirm ? name : you}</strong>
        <p className={text.label}>{dateAndTime(message.date, timeZone)}</p>
      </div>
      <p dir="auto" className={text.verbatim}>
        {message.text}
      </p>
      {message.files.length > 0 && (
        <ul aria-label="Files">
          {message.files.map((file) => (
            <li key={file.path}>
              <a href={file.path} className={classes(text.link, styles.file)}>
                <bdi>{file.name}</bdi>
              </a>{' '}
              <span className={text.note}>{formatFileSize(file.size)}</span>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

function FollowUpForm({ path, formKey }: Case): ReactNode {
  const { refusedForm, settings } = usePageState();
  const labels = usePageCopy('case').caseLabels;
  const { text: textError, [filesField]: filesError } = refusedForm?.errors ?? {};
  return (
    <section className={stack.normal}>
      <h2 className={text.title}>{labels.formHeading}</h2>
      <form method="post" action={path} encType="multipart/form-data" className={formStyles.form}>
        <input type="hidden" name="key" value={formKey} />
        <TextArea
          name="text"
          label={labels.messageField}
          required
          rows={6}
          defaultValue={refusedForm?.values.text}
          error={textError}
          autoFocus={!!textError}
        />
        <FileField
          label={labels.filesField}
          hint={labels.filesHint}
          error={filesError}
          autoFocus={!!filesError}
          readOnly={false}
          progress={0}
          refusedValues={refusedForm?.values}
        />
        <div className={formStyles.end}>
          <Button type="submit">{labels.sendButton}</Button>
          <FailureNotice
            reason={(textError ?? filesError) ? undefined : refusedForm?.message}
            address={settings.securityEmail}
          />
        </div>
      </form>
    </section>
  );
}

function Missing(): ReactNode {
  const { refusedForm, settings } = usePageState();
  const unsent = refusedForm?.values.text;
  return (
    <div className={outcome}>
      <h1 className={text.headline}>{usePageCopy('case').caseLabels.missingHeading}</h1>
      <p className={text.lead}>
        {refusedForm?.message}
        {settings.securityEmail && (
          <>
            {' '}
            You can also write to <MailLink address={settings.securityEmail} />.
          </>
        )}
      </p>
      {unsent && (
        <div className={styles.receipt}>
          <strong>Your message was not stored:</strong>
          <p className={text.verbatim}>{unsent}</p>
        </div>
      )}
    </div>
  );
}

function CasePage(): ReactNode {
  const { case: report, shell } = usePageState();
  const labels = usePageCopy('case').caseLabels;
  if (!report) return <Missing />;
  const { id, title, status, location, messages, isSealed } = report;
  return (
    <div className={formStyles.page}>
      <div className={stack.loose}>
        <div className={stack.normal}>
          <p className={text.accentLabel}>{`${shell.report.reference} #${id}`}</p>
          <h1 dir="auto" className={classes(text.headline, text.verbatim)}>
            {title}
          </h1>
          <Details entries={{ Status: <strong>{statusNames[status]}</strong>, Location: location }} />
        </div>
        <ol aria-label="Messages" className={stack.normal}>
          {messages.map((message, index) => (
            <Message key={index} message={message} isLatest={index === messages.length - 1} />
          ))}
        </ol>
        {!messages.some(({ isFromFirm }) => isFromFirm) && <p className={text.note}>{labels.waiting}</p>}
        <FollowUpForm {...report} />
      </div>
      <div className={formStyles.aside}>
        <div className={formStyles.asideEnd}>
          <p>{labels.privateNote}</p>
          {isSealed && <p>{labels.sealedNote}</p>}
        </div>
      </div>
    </div>
  );
}

/** The title names no report, because a browser's history keeps it. */
export const page: Page = { Component: CasePage, meta: () => ({ title: 'Your report', description: '' }) };
