import type { MessagePageData } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import * as text from '../../../../ui/text.css';
import { Byline } from '../../../shared/byline';
import { ListRow } from '../../../shared/list-row';
import { Section } from '../../../shared/section';

export function History({ message, history }: MessagePageData): ReactNode {
  const arrival = message.kind === 'enquiry' && message.byPhone ? 'Entered after a phone call' : 'Received';
  return (
    <Section title="History">
      <ol>
        {[
          { id: 0, date: message.date, text: `${arrival} as #${message.id}`, personId: null },
          ...history,
        ].map((entry) => (
          <ListRow
            key={entry.id}
            aside={<Byline time={entry.date} personId={entry.personId} className={text.label} />}
          >
            {entry.text}
          </ListRow>
        ))}
      </ol>
    </Section>
  );
}
