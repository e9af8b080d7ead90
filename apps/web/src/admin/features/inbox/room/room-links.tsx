import type { GivenLink, OpenRoom } from '@postern/contracts/room';
import type { Participant } from '@postern/contracts/thread';
import { useRef, useState, type ReactNode } from 'react';
import { useCopy } from '../../../../shared/use-copy';
import { Button } from '../../../../ui/button';
import { Confirm } from '../../../../ui/confirm';
import { Toggle } from '../../../../ui/field';
import { row } from '../../../../ui/layout.css';
import { Notice } from '../../../../ui/notice';
import * as text from '../../../../ui/text.css';
import { ListRow } from '../../../shared/list-row';
import { codeBlock } from '../../../shared/page.css';
import { OpenDialog } from '../../../shared/picker';
import { Section } from '../../../shared/section';
import { BriefTime } from '../../../shared/timestamp';
import { reloadQueries, slowCallOptions, trpc } from '../../../shared/trpc';
import { describeError, nameCause, wasRefused } from '../../../shared/trpc-errors';
import { smallPrint } from '../thread/thread.css';

interface LinksProps extends Pick<OpenRoom, 'links'> {
  readonly id: number;
  readonly participants: readonly Participant[];
  /** A link can be given only while the room is unlocked. */
  readonly sharedKey: string | undefined;
  readonly canMail: boolean;
}

interface DialogProps extends LinksProps {
  readonly person: Participant;
  readonly onClose: () => void;
}

function Given({
  url,
  passphrase,
  mailError,
  person,
  onClose,
}: GivenLink & Pick<DialogProps, 'person' | 'onClose'>): ReactNode {
  const urlRef = useRef<HTMLElement>(null);
  const { label, copy } = useCopy('Copy Link');
  return (
    <>
      {mailError && <Notice tone="error">{mailError}</Notice>}
      <p role="status">
        {url
          ? 'This link is shown only now. It is a key, so send it to nobody else.'
          : `The link was mailed to ${person.email}.`}
      </p>
      {url && (
        <code ref={urlRef} className={codeBlock}>
          {url}
        </code>
      )}
      {passphrase && (
        <>
          <p>Give them this passphrase by phone, and not with the link. It is shown only now.</p>
          <p aria-label="Passphrase" role="group" className={text.title}>
            {passphrase}
          </p>
        </>
      )}
      <div className={row}>
        {url && <Button onClick={() => copy(urlRef.current)}>{label}</Button>}
        <Button look="secondary" onClick={onClose}>
          Done
        </Button>
      </div>
    </>
  );
}

function LinkDialog({ id, person, links, sharedKey = '', canMail, onClose }: DialogProps): ReactNode {
  const present = links.find(({ email }) => email === person.email.toLowerCase());
  const [needsPassphrase, setNeedsPassphrase] = useState(present?.hasPassphrase ?? false);
  // The query client must not keep the link once the dialog has closed.
  const give = trpc.room.giveLink.useMutation({
    ...slowCallOptions,
    gcTime: 0,
    onError: () => void reloadQueries(),
  });
  const mayHaveMailed = give.variables?.isMailed && !wasRefused(give.error);
  const send = (isMailed: boolean): void =>
    give.mutate({ id, participantId: person.id, sharedKey, needsPassphrase, isMailed });
  return (
    <OpenDialog title={`A Link for ${person.name || person.email}`} onClose={onClose}>
      {give.data ? (
        <Given {...give.data} person={person} onClose={onClose} />
      ) : (
        <>
          <p className={text.muted}>
            It opens what you leave for everyone, and what they leave with it.
            {present && ' Their present link stops working.'}
          </p>
          <div>
            <Toggle
              label="It also needs a passphrase"
              checked={needsPassphrase}
              onChange={({ target }) => setNeedsPassphrase(target.checked)}
            />
          </div>
          {give.isError && (
            <Notice tone="error">
              {mayHaveMailed
                ? `${nameCause(give.error)} The link may have been mailed. If you give another, only that one works.`
                : describeError(give.error)}
            </Notice>
          )}
          <div className={row}>
            {canMail && (
              <Button disabled={give.isPending} onClick={() => send(true)}>
                Mail It
              </Button>
            )}
            <Button
              look={canMail ? 'secondary' : 'primary'}
              disabled={give.isPending}
              onClick={() => send(false)}
            >
              Show It to Copy
            </Button>
            <Button look="text" onClick={onClose}>
              Cancel
            </Button>
          </div>
        </>
      )}
    </OpenDialog>
  );
}

export function RoomLinks(props: LinksProps): ReactNode {
  const { id, links, participants, sharedKey } = props;
  const [person, setPerson] = useState<Participant>();
  const revoke = trpc.room.revokeLink.useMutation();
  // A split can leave a link with someone who is no longer a participant.
  const emails = new Set([
    ...participants.map(({ email }) => email.toLowerCase()),
    ...links.map(({ email }) => email),
  ]);
  return (
    <Section title="Links">
      {!sharedKey && <p className={text.note}>Unlock the room to give a link.</p>}
      {emails.size === 0 && <p className={text.note}>Add a participant on the inquiry’s page first.</p>}
      <ul aria-label="Links">
        {[...emails].map((email) => {
          const link = links.find((each) => each.email === email);
          const participant = participants.find((each) => each.email.toLowerCase() === email);
          return (
            <ListRow
              key={email}
              isCompact
              actions={
                <>
                  {participant && sharedKey && (
                    <Button look="text" onClick={() => setPerson(participant)}>
                      {link ? 'New Link' : 'Give a Link'}
                    </Button>
                  )}
                  {link && (
                    <Confirm
                      look="text"
                      label="Revoke"
                      question={`Revoke the link of ${email}?`}
                      onConfirm={() => revoke.mutate({ id, email })}
                    >
                      It opens nothing afterward. What they have left stays here for you.
                    </Confirm>
                  )}
                </>
              }
            >
              <p>
                <bdi>{email}</bdi>
              </p>
              <p className={smallPrint}>
                {link ? (
                  <>
                    {link.hasPassphrase ? 'Link and passphrase' : 'Link'} given ·{' '}
                    <BriefTime time={link.date} />
                  </>
                ) : (
                  'No link'
                )}
              </p>
            </ListRow>
          );
        })}
      </ul>
      {person && <LinkDialog {...props} person={person} onClose={() => setPerson(undefined)} />}
    </Section>
  );
}
