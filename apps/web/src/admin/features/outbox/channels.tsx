import type { OutboxStatus } from '@postern/contracts/outbox';
import type { ReactNode } from 'react';
import { Details } from '../../../ui/details';
import { stack } from '../../../ui/layout.css';
import * as text from '../../../ui/text.css';
import { Part } from '../../shared/section';
import { disclosure, snippet } from '../../shared/page.css';

function SetUp({ lines }: { lines: string[] }): ReactNode {
  return (
    <div className={stack.tight}>
      <p className={text.note}>Not set up. Add this to the .env file, with your own values, and restart:</p>
      <code className={snippet}>{lines.join('\n')}</code>
    </div>
  );
}

export function Channels({ mail, webhook }: OutboxStatus): ReactNode {
  return (
    <div className={stack.loose}>
      <Part title="Mail">
        {mail ? (
          <Details entries={{ Server: mail.server, To: mail.to }} />
        ) : (
          <SetUp lines={['SMTP_URL=smtp://user:pass@host:587', 'NOTIFY_EMAIL=you@example.com']} />
        )}
      </Part>
      <Part title="Webhook">
        {webhook ? (
          <div>
            <Details entries={{ Host: webhook.host }} />
            <details>
              <summary className={disclosure}>Signing secret</summary>
              <code className={snippet}>{webhook.secret}</code>
            </details>
          </div>
        ) : (
          <SetUp lines={['WEBHOOK_URL=https://example.com/hook']} />
        )}
      </Part>
    </div>
  );
}
