import { messagePath } from '@postern/contracts/admin-paths';
import type { MessagePageData } from '@postern/contracts/inbox';
import { dailyBackupsKept, roomOpenDays } from '@postern/contracts/limits';
import { closingDateSchema, type OpenRoom, type Room } from '@postern/contracts/room';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { Button } from '../../../../ui/button';
import { classes } from '../../../../ui/classes';
import { Confirm } from '../../../../ui/confirm';
import { Input } from '../../../../ui/field';
import { stack } from '../../../../ui/layout.css';
import { Notice } from '../../../../ui/notice';
import * as text from '../../../../ui/text.css';
import { showToast } from '../../../../ui/toaster';
import { PageHeader } from '../../../shared/page-header';
import { mainAndSidebar, narrow, textActions } from '../../../shared/page.css';
import { QueryStatus } from '../../../shared/query-status';
import { Section } from '../../../shared/section';
import { LockButton } from '../../../shared/settings/key-form';
import { SealingKeyForm } from '../../../shared/settings/sealing-key-form';
import { liveQueryOptions, repeatOnceOptions, slowCallOptions, trpc } from '../../../shared/trpc';
import { useMay } from '../../../shared/use-me';
import { useValidatedForm } from '../../../shared/use-validated-form';
import { useDetails } from '../message/use-details';
import { Unlock } from '../sealing/unlock';
import { useDecryption } from '../sealing/use-decryption';
import { UnsentDraft } from '../thread/unsent-text';
import { beginReply } from '../thread/use-envelope';
import { depositDraftName, DepositForm } from './deposit-form';
import { RoomItems } from './room-items';
import { RoomLinks } from './room-links';

interface ViewProps {
  readonly details: MessagePageData;
  readonly room: Room;
  readonly canMail: boolean;
}

function Closing({ id, room: { id: roomId, closesOn } }: { id: number; room: OpenRoom }): ReactNode {
  const setDate = trpc.room.setClosingDate.useMutation({
    onSuccess: () => showToast({ title: 'Date saved', description: 'The room’s page shows it.' }),
  });
  const close = trpc.room.close.useMutation({ ...slowCallOptions, ...repeatOnceOptions });
  const { props, field } = useValidatedForm(
    closingDateSchema,
    (fields) => setDate.mutate(fields),
    (values) => ({ ...values, id }),
  );
  return (
    <Section title="Closing">
      <form {...props}>
        <Input
          key={closesOn}
          {...field('closesOn')}
          type="date"
          max="2999-12-31"
          label="Closes On"
          hint="The room is emptied as this day begins. Today warns a week before."
          defaultValue={closesOn}
        />
        <div className={textActions}>
          <Button type="submit" look="secondary" isCompact disabled={setDate.isPending}>
            Save Date
          </Button>
          <Confirm
            look="text"
            label="Close the Room"
            question="Close the room now?"
            disabled={close.isPending}
            onConfirm={() => close.mutate({ id, roomId })}
          >
            {`Every text, file, link and key in it is deleted, for you and for the client. Backups hold an encrypted copy for up to ${dailyBackupsKept} more days. This cannot be undone.`}
          </Confirm>
        </div>
      </form>
    </Section>
  );
}

function OpenView({ details, room, canMail, open }: ViewProps & { open: OpenRoom }): ReactNode {
  const { id } = details.message;
  const { keys, items, links } = open;
  const decryption = useDecryption(
    keys,
    items.map((item) => item.text),
  );
  const sharedKey = decryption?.ownKeys[0];
  return (
    <div className={mainAndSidebar}>
      <div className={stack.loose}>
        <div className={stack.normal}>
          <p className={text.note}>
            The client’s page calls it <strong>{room.dealName}</strong>. The deal’s title changes that.
          </p>
          {!sharedKey && <Unlock sealedKeys={keys} noun="room" />}
          <RoomItems id={id} items={items} decryption={decryption} />
        </div>
        <DepositForm id={id} items={items} />
      </div>
      <div className={stack.loose}>
        <RoomLinks {...{ id, links, sharedKey, canMail }} participants={details.participants} />
        <Closing id={id} room={open} />
        <div>
          <LockButton />
        </div>
      </div>
    </div>
  );
}

function NoRoomView({ details, room: { hasKeys, closingNote }, canMail }: ViewProps): ReactNode {
  const { id } = details.message;
  const navigate = useNavigate();
  const open = trpc.room.open.useMutation(repeatOnceOptions);
  const mayMakeKey = useMay('keys');
  function writeNote(note: string): void {
    beginReply(details, note);
    void navigate(messagePath(id));
  }
  return (
    <div className={classes(stack.loose, narrow)}>
      <UnsentDraft id={id} name={depositDraftName(id)} kind="room text" />
      {closingNote && (
        <Section title="The Room Is Closed">
          <p className={classes(text.verbatim, text.muted)}>{closingNote}</p>
          {canMail && (
            <div>
              <Button onClick={() => writeNote(closingNote)}>Put This Note in a Reply</Button>
            </div>
          )}
        </Section>
      )}
      <div className={stack.normal}>
        <p>
          {`In a room, the client leaves credentials and you leave papers and the report. Each person gets a link of their own. All of it is sealed to the firm’s keys, and is deleted after ${roomOpenDays} days unless you change the date.`}
        </p>
        {hasKeys ? (
          <div>
            <Button
              look={closingNote ? 'secondary' : 'primary'}
              disabled={open.isPending}
              onClick={() => open.mutate({ id })}
            >
              {closingNote ? 'Open a New Room' : 'Open a Room'}
            </Button>
          </div>
        ) : (
          <Notice>
            {mayMakeKey
              ? 'The firm has no key yet. Make one first.'
              : 'The firm has no key yet. Ask an owner to make one, under Settings, Sealing.'}
          </Notice>
        )}
      </div>
      {!hasKeys && mayMakeKey && <SealingKeyForm />}
    </div>
  );
}

export function RoomPage(): ReactNode {
  const loaded = useDetails(Number(useParams().id));
  const details = loaded.data;
  // The id of a lead that was merged gives the one that it went into.
  const id = details?.message.id ?? 0;
  const query = trpc.room.get.useQuery({ id }, { ...liveQueryOptions, enabled: id > 0, gcTime: 0 });
  const canMail = trpc.mail.settings.useQuery().data?.canSend ?? false;
  const room = query.data;
  const name = details?.message.kind === 'enquiry' ? details.message.name : 'Inquiry';
  return (
    <>
      <PageHeader title="Room" back={id > 0 ? { to: messagePath(id), name } : undefined} />
      <QueryStatus query={details ? query : loaded} subject="the room" />
      {details && room?.open && (
        <OpenView key={room.open.id} {...{ details, room, canMail }} open={room.open} />
      )}
      {details && room && !room.open && <NoRoomView {...{ details, room, canMail }} />}
    </>
  );
}
