import type { Message } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { MailLink } from '../../../shared/mail-link';
import { Details } from '../../../ui/details';
import { link } from '../../../ui/text.css';
import { serviceTitle } from '../../../shared/service-options';
import { Timestamp } from '../../shared/timestamp';
import { formatDuration } from '../../shared/format';

/** Only the digits are dialed, and an extension after a pause. */
function PhoneLink({ number }: { number: string }): ReactNode {
  const dialed = number.replace(/\s*(x|ext\.?)\s*/i, ',').replace(/[^\d+,]/g, '');
  if (!/\d{3}/.test(dialed)) return number;
  return (
    <a href={`tel:${dialed}`} className={link}>
      {number}
    </a>
  );
}

export function MessageDetails({ message }: { message: Message }): ReactNode {
  const received = <Timestamp time={message.date} />;
  if (message.kind === 'report') {
    // The location is not a link: a stranger chose it.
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
  const { email, phone, service, byPhone, firstReplyAt, landingPage } = message;
  return (
    <Details
      entries={{
        Email: email && <MailLink address={email} />,
        Company: message.company,
        Phone: phone && <PhoneLink number={phone} />,
        Service: service && serviceTitle(service),
        Received: received,
        'First reply':
          firstReplyAt &&
          !byPhone &&
          `After ${formatDuration(Date.parse(firstReplyAt) - Date.parse(message.date))}`,
        Source: byPhone ? 'Phone call' : landingPage === null ? 'Unknown' : (message.source ?? 'Direct'),
        Medium: message.medium,
        Campaign: message.campaign,
        'Landed on': landingPage,
      }}
    />
  );
}
