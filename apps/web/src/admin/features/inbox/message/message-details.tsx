import type { Message } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { MailLink } from '../../../../shared/mail-link';
import { Details } from '../../../../ui/details';
import { link } from '../../../../ui/text.css';
import { formatDuration } from '../../../shared/format';
import { Timestamp } from '../../../shared/timestamp';
import { useServiceTitle } from '../../../shared/use-services';

/** In a `tel:` link a comma is a pause, so an extension is dialed after one. Text with too few digits is not linked. */
function PhoneLink({ number }: { number: string }): ReactNode {
  const dialed = number.replace(/x/i, ',').replace(/[^\d+,]/g, '');
  if (!/\d{3}/.test(dialed)) return number;
  return (
    <a href={`tel:${dialed}`} className={link}>
      {number}
    </a>
  );
}

function describeSource({ byPhone, landingPage, source }: Extract<Message, { kind: 'enquiry' }>): string {
  if (byPhone) return 'Phone call';
  if (landingPage === null) return source ?? 'Unknown';
  return source ?? 'Direct';
}

function describeFirstReply({ date, firstReplyAt }: Extract<Message, { kind: 'enquiry' }>): string {
  return firstReplyAt ? `After ${formatDuration(Date.parse(firstReplyAt) - Date.parse(date))}` : 'None';
}

export function MessageDetails({ message }: { message: Message }): ReactNode {
  const serviceTitle = useServiceTitle();
  const received = <Timestamp time={message.date} />;
  if (message.kind === 'report') {
    // The location is not a link, because a stranger typed it and it could lead anywhere.
    return (
      <Details
        entries={{
          Email: <MailLink address={message.contactEmail} />,
          Location: message.location,
          Received: received,
        }}
      />
    );
  }
  if (message.kind === 'other')
    return (
      <Details
        entries={{ Email: message.email && <MailLink address={message.email} />, Received: received }}
      />
    );
  const { email, phone, service, byPhone, landingPage } = message;
  return (
    <Details
      entries={{
        Email: email && <MailLink address={email} />,
        Company: message.company,
        Phone: phone && <PhoneLink number={phone} />,
        Service: service && serviceTitle(service),
        Received: received,
        // The row is there before the reply too, so that the status buttons below it do not move between two taps.
        'First reply': byPhone ? null : describeFirstReply(message),
        Source: describeSource(message),
        Medium: message.medium,
        Campaign: message.campaign,
        'Landed on': landingPage,
      }}
    />
  );
}
