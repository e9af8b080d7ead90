import { randomInt } from 'node:crypto';
import { encryptText, findKeyPairs, lockText, makeKeyPair } from '@postern/contracts/age';
import type { GivenLink, NewLink } from '@postern/contracts/room';
import { roomPrefix } from '@postern/contracts/site-paths';
import type { Database } from '../../../db/database';
import type { Actor } from '../../../platform/actor';
import type { Config } from '../../../platform/config';
import { Refusal } from '../../../platform/errors';
import type { OutboxService } from '../../outbox/outbox.service';
import type { MessageWriter } from '../message/message-writer.service';
import { revokeRoomLinks } from '../message/room-parts';
import type { FirmService } from '../people/firm.service';
import { createToken } from '../sealing/private-link';
import { RoomLink } from '../store/room.entity';
import { Participant } from '../store/thread.entity';
import type { ReplyService } from '../thread/reply.service';
import { requireRoom } from './deposit';
import { writeInvitation } from './words';

interface Dependencies {
  readonly firm: FirmService;
  readonly outbox: OutboxService;
  readonly replies: ReplyService;
  readonly writer: MessageWriter;
}

/** Digits are the easiest to say and to type on a phone. Twenty are 66 bits, too many to guess even with the database and the link. */
const createPassphrase = (): string => Array.from({ length: 20 }, () => randomInt(10)).join('');

/** Gives participants their links to a room, and revokes them. */
export class RoomLinkService {
  constructor(
    private readonly db: Database,
    private readonly config: Config,
    private readonly deps: Dependencies,
  ) {}

  /** The link replaces any that the participant had, so one whose answer was lost stops working with the next try. */
  async give(
    { id, participantId, sharedKey, needsPassphrase, isMailed }: NewLink,
    actor: Actor,
  ): Promise<GivenLink> {
    const { firm, outbox, replies, writer } = this.deps;
    await firm.refresh();
    const [shared] = await findKeyPairs(sharedKey);
    const [{ token, recipient }, own] = await Promise.all([createToken(), makeKeyPair()]);
    const url = this.config.site.publicUrl + roomPrefix + token;
    const digits = needsPassphrase ? createPassphrase() : null;
    const mail = await this.db.write(async (tx) => {
      const opened = await writer.open(tx, id, actor);
      const room = await requireRoom(tx, id);
      if (shared?.recipient !== room.caseRecipient)
        throw new Refusal(
          'invalid',
          'This is not this room’s key. Load the page again, and unlock the room.',
        );
      const person = await tx.findOne(Participant, { id: participantId, message: id, isRemoved: false });
      if (!person) throw new Refusal('not-found', 'This person is no longer a participant.');
      await revokeRoomLinks(opened, { email: person.emailKey });
      await tx.insert(RoomLink, {
        room,
        recipient,
        email: person.emailKey,
        date: opened.context.clock(),
        ownRecipient: own.recipient,
        ownKey: await encryptText(digits ? await lockText(own.identity, digits) : own.identity, [recipient]),
        caseKey: await encryptText(shared.identity, [own.recipient]),
        hasPassphrase: needsPassphrase,
      });
      await opened.record({ type: 'room link given', participantId });
      const text = writeInvitation(url, room.closesOn, needsPassphrase);
      return isMailed && replies.buildAutomaticMail(tx, opened.row, text, person.email);
    });
    const passphrase = digits && digits.replace(/\d{4}(?!$)/g, '$& ');
    if (!mail) return { url, passphrase, mailError: null };
    try {
      await outbox.channels.sendMailNow(mail);
      return { url: null, passphrase, mailError: null };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { url, passphrase, mailError: error.message };
    }
  }

  /** What its holder left stays in the room, for the firm. A repeat does nothing. */
  revoke(id: number, email: string, actor: Actor): Promise<void> {
    return this.db.write(async (tx) =>
      revokeRoomLinks(await this.deps.writer.open(tx, id, actor), { email: email.toLowerCase() }),
    );
  }
}
