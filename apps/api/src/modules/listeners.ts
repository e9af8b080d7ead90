import type { Permission } from '@postern/contracts/team';
import type { Tx } from '../db/tx';
import type { Actor, SignedInActor } from '../platform/actor';
import type { MailFile } from '../platform/notification';

/** A change of role or a removal has taken permissions from a person. */
export interface LostAccess {
  /** The person has only the permissions that are left. */
  readonly person: SignedInActor;
  readonly lost: readonly Permission[];
  /** Someone who has never signed in has seen nothing. */
  readonly hasSignedIn: boolean;
  readonly by: Actor;
}

/** One recipient's copy of a reply has a new state or error. */
export interface CopyChange {
  readonly replyId: number;
  readonly address: string;
  readonly state: 'waiting' | 'sent' | 'failed' | 'cancelled';
  readonly error: string | null;
}

/** Lists every call that a module makes to those that depend on it. A module answers one under `listensTo`. */
export interface Calls {
  /** The team calls this in the transaction that takes the permissions away. */
  accessLost(tx: Tx, loss: LostAccess): Promise<void>;
  /** The outbox calls this in the transaction that changes the copy, before it writes the change. */
  copyChanged(tx: Tx, change: CopyChange): Promise<void>;
  /** The outbox calls this to attach a file to a reply. */
  readReplyFile(file: MailFile): AsyncIterable<Uint8Array>;
  /** The content version asks for the next time at which a page changes with no write, as when a post comes due. */
  nextScheduledChange(): Promise<Date | undefined>;
}

/** Gives each module's answer to a call, in the order of the modules. */
export type ListListeners = <Name extends keyof Calls>(name: Name) => Calls[Name][];
