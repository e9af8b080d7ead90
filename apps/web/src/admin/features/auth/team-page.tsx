import { authPaths } from '@postern/contracts/auth';
import {
  invitationSchema,
  personChangeSchema,
  type Invitation,
  type Invited,
  type Person,
  type PersonChange,
} from '@postern/contracts/team';
import { useRef, useState, type ReactNode } from 'react';
import { useCopy } from '../../../shared/use-copy';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { row, stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { tag } from '../../../ui/tag.css';
import * as text from '../../../ui/text.css';
import { PageHeader } from '../../shared/page-header';
import { codeBlock, itemText, listItem, mainAndSidebar, textActions } from '../../shared/page.css';
import { QueryStatus } from '../../shared/query-status';
import { Section } from '../../shared/section';
import { Timestamp } from '../../shared/timestamp';
import { liveQueryOptions, slowCallOptions, trpc, trpcClient } from '../../shared/trpc';
import { useDraftForm } from '../../shared/use-draft-form';
import { useGuardedMutation } from '../../shared/use-guarded-mutation';
import { useMe } from '../../shared/use-me';
import { useValidatedForm } from '../../shared/use-validated-form';
import { describeRole, parsePersonForm, PersonFields } from './person-fields';

function PersonForm({ person, onClose }: { person: Person; onClose: () => void }): ReactNode {
  const change = useGuardedMutation((input: PersonChange) => trpcClient.team.change.mutate(input));
  const [before] = useState(person);
  const { props, field } = useValidatedForm(
    personChangeSchema,
    ({ role, mayReadReports, ...details }) => {
      // A role that was not touched is not sent, so a stale form cannot give back what another owner has taken away.
      const isSameRole = role === before.role && mayReadReports === before.mayReadReports;
      change.mutate(isSameRole ? details : { ...details, role, mayReadReports }, { onSuccess: onClose });
    },
    (values) => ({ ...parsePersonForm(values), id: person.id }),
  );
  return (
    <form {...props} className={itemText}>
      <PersonFields field={field} person={before} />
      <div className={textActions}>
        <Button type="submit" isCompact disabled={change.isPending}>
          Save
        </Button>
        <Button look="text" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </form>
  );
}

interface PersonRowProps {
  readonly person: Person;
  readonly isLastOwner: boolean;
  readonly onInvite: (invitation: Invitation) => void;
}

function PersonRow({ person, isLastOwner, onInvite }: PersonRowProps): ReactNode {
  const { id, name, email, lastSignInAt } = person;
  const [isEditing, setEditing] = useState(false);
  const isMe = useMe().id === id;
  const remove = useGuardedMutation(() => trpcClient.team.remove.mutate({ id }));
  if (isEditing) return <PersonForm person={person} onClose={() => setEditing(false)} />;
  return (
    <>
      <div className={itemText}>
        <p className={row}>
          <bdi className={text.subtitle}>{name || 'You'}</bdi>
          <span className={tag.plain}>{describeRole(person)}</span>
          {isMe && name && <span className={tag.success}>You</span>}
          {!lastSignInAt && <span className={tag.caution}>Invited</span>}
        </p>
        <p className={text.note}>{email ?? 'No address: mail goes to NOTIFY_EMAIL'}</p>
        {lastSignInAt && (
          <p className={text.note}>
            Last signed in <Timestamp time={lastSignInAt} />
          </p>
        )}
      </div>
      <div className={textActions}>
        {!lastSignInAt && email && (
          <Button look="text" onClick={() => onInvite({ ...person, email })}>
            New Link
          </Button>
        )}
        <Button look="text" onClick={() => setEditing(true)}>
          Edit
        </Button>
        {!isLastOwner && (
          <Confirm
            look="text"
            label="Remove"
            question={`Remove ${name}?`}
            onConfirm={() => remove.mutate(undefined)}
          >
            They are signed out at once, and their passkeys stop working. Their messages become unassigned.
            Their name stays on what they did.
          </Confirm>
        )}
      </div>
    </>
  );
}

function InvitationLink({
  to,
  invited: { link, wasMailed, mailError },
}: {
  to: Invitation;
  invited: Invited;
}): ReactNode {
  const linkRef = useRef<HTMLElement>(null);
  const { label, copy } = useCopy('Copy Link');
  return (
    <Notice tone="success">
      <div className={stack.normal}>
        <p>
          <strong>
            {wasMailed ? `The link was mailed to ${to.email}.` : `Send this link to ${to.name}.`}
          </strong>{' '}
          It works once, within three days, and is shown only now. {mailError}
        </p>
        <code ref={linkRef} className={codeBlock}>
          {link}
        </code>
        <div>
          <Button look="secondary" isCompact autoFocus onClick={() => copy(linkRef.current)}>
            {label}
          </Button>
        </div>
      </div>
    </Notice>
  );
}

export function TeamPage(): ReactNode {
  const team = trpc.team.list.useQuery(undefined, liveQueryOptions);
  // The server answers only when the mail has been sent.
  const invite = useGuardedMutation((input: Invitation) =>
    trpcClient.team.invite.mutate(input, slowCallOptions.trpc),
  );
  const form = useDraftForm({
    name: 'invitation',
    schema: invitationSchema,
    toInput: parsePersonForm,
    send: invite.mutateAsync,
  });
  const owners = team.data?.filter(({ role, lastSignInAt }) => role === 'owner' && lastSignInAt) ?? [];
  const isStillInvited = team.data?.some(
    ({ email, lastSignInAt }) => email === invite.variables?.email.toLowerCase() && !lastSignInAt,
  );
  return (
    <>
      <PageHeader title="Team" back={{ to: authPaths.account, name: 'Account' }} />
      {invite.isSuccess && isStillInvited && (
        <InvitationLink key={invite.data.link} to={invite.variables} invited={invite.data} />
      )}
      <div className={mainAndSidebar}>
        <Section title="People">
          <QueryStatus query={team} subject="the team" />
          <ul>
            {team.data?.map((person) => (
              <li key={person.id} className={listItem}>
                <PersonRow
                  person={person}
                  isLastOwner={owners.length === 1 && owners[0] === person}
                  onInvite={invite.mutate}
                />
              </li>
            ))}
          </ul>
          <p className={text.note}>
            If you signed in more than five minutes ago, a change first asks for your passkey.
          </p>
        </Section>
        <Section title="Invite a Colleague">
          <form {...form.props}>
            <PersonFields field={form.field} />
            <Button type="submit" disabled={form.isSending}>
              Invite
            </Button>
          </form>
        </Section>
      </div>
    </>
  );
}
