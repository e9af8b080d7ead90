import type { MessageWithHistory } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import * as text from '../../../ui/text.css';
import { Byline } from '../../shared/byline';
import { itemText, listItem } from '../../shared/page.css';
import { Section } from '../../shared/section';

export function History({ message, history }: MessageWithHistory): ReactNode {
  const arrival = message.kind === 'enquiry' && message.byPhone ? 'Entered after a phone call' : 'Received';
  return (
    <Section title="History">
      <ol>
        {[
          { id: 0, date: message.date, text: `${arrival} as #${message.id}`, personId: null },
          ...history,
        ].map((entry) => (
          <li key={entry.id} className={listItem}>
            <span className={itemText}>{entry.text}</span>
            <Byline time={entry.date} personId={entry.personId} className={text.label} />
          </li>
        ))}
      </ol>
    </Section>
  );
}
