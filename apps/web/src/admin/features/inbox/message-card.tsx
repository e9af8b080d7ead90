import { catalogue } from '@postern/content/catalogue';
import { isServiceId } from '@postern/content/service-ids';
import type { Message } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { dateAndTime } from '../../../shared/dates';
import { MailLink } from '../../../shared/mail-link';
import { useSettings } from '../../../shared/page-state';
import { Details } from '../../../ui/details';
import { row, stack } from '../../../ui/layout.css';
import { tag } from '../../../ui/tag.css';
import * as text from '../../../ui/text.css';
import { card } from './message-card.css';

function detailsOf(message: Message): Record<string, ReactNode> {
  if (message.kind === 'report') {
    return {
      Email: <MailLink address={message.contactEmail} />,
      Location: message.location,
      Status: message.status,
    };
  }
  return {
    Email: <MailLink address={message.email} />,
    Company: message.company,
    Phone: message.phone,
    Service: isServiceId(message.service) ? catalogue[message.service].title : message.service,
    Source: message.landingPage === null ? 'Unknown' : (message.source ?? 'Direct'),
    Campaign: message.campaign,
    'Landed on': message.landingPage,
  };
}

export function MessageCard({ message }: { message: Message }): ReactNode {
  const isReport = message.kind === 'report';
  return (
    <article className={card}>
      <div className={stack.tight}>
        <div className={row}>
          <span className={isReport ? tag.calm : tag.plain}>{isReport ? 'Report' : 'Inquiry'}</span>
          {isReport && message.isUrgent && <span className={tag.danger}>Urgent</span>}
          <time dateTime={message.date} className={text.note}>
            {dateAndTime(message.date, useSettings().timeZone)}
          </time>
        </div>
        <h2 dir="auto" className={text.title}>
          {isReport ? message.title : message.name}
        </h2>
        <p dir="auto" className={text.verbatim}>
          {isReport ? message.description : message.message}
        </p>
      </div>
      <Details entries={detailsOf(message)} />
    </article>
  );
}
