import { inboxPaths, formatMessageCount, privacyRequestSchema } from '@postern/contracts/inbox';
import { dailyBackupsKept } from '@postern/contracts/limits';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { Confirm } from '../../../ui/confirm';
import { Input } from '../../../ui/field';
import { row, stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { muted } from '../../../ui/text.css';
import { downloadText } from '../../shared/download';
import { PageHeader } from '../../shared/page-header';
import { narrow } from '../../shared/page.css';
import { trpc } from '../../shared/trpc';
import { useValidatedForm } from '../../shared/use-validated-form';

function LookupResult({ email, count }: { email: string; count: number }): ReactNode {
  const exportData = trpc.privacy.export.useMutation({
    onSuccess: (text) => downloadText('personal-data.json', 'application/json', text),
  });
  const erase = trpc.privacy.erase.useMutation();
  if (erase.isSuccess) {
    return (
      <Notice tone="success">
        <strong>{`Erased ${formatMessageCount(erase.data)} from ${email}.`}</strong>
        <p>
          Mail and chat notifications that were already delivered are outside this site. Delete those
          yourself. The site’s backups hold the data for up to {dailyBackupsKept} more days.
        </p>
      </Notice>
    );
  }
  if (count === 0) return <Notice tone="success">{`Nothing is held on ${email}.`}</Notice>;
  return (
    <Notice tone="success">
      <div className={stack.normal}>
        <strong>{`${formatMessageCount(count)} from ${email}`}</strong>
        <div className={row}>
          <Button look="secondary" isCompact onClick={() => exportData.mutate({ email })}>
            Export
          </Button>
          <Confirm
            label="Erase"
            question={`Erase everything on ${email}?`}
            onConfirm={() => erase.mutate({ email })}
          >
            This cannot be undone.
          </Confirm>
        </div>
      </div>
    </Notice>
  );
}

export function PrivacyPage(): ReactNode {
  const lookUp = trpc.privacy.count.useMutation();
  const { props, field } = useValidatedForm(privacyRequestSchema, (person) => lookUp.mutate(person));
  return (
    <>
      <PageHeader title="Privacy Request" back={{ to: inboxPaths.list, name: 'Inbox' }} />
      <div className={classes(stack.loose, narrow)}>
        <p className={muted}>
          Export or erase everything held on one email address: its messages, spam included, with your notes,
          their history and any queued notifications.
        </p>
        <form {...props}>
          <Input {...field('email')} label="Email" type="email" autoComplete="off" required />
          <Button type="submit">Look Up</Button>
        </form>
        {lookUp.isSuccess && (
          <LookupResult key={lookUp.submittedAt} email={lookUp.variables.email} count={lookUp.data} />
        )}
      </div>
    </>
  );
}
