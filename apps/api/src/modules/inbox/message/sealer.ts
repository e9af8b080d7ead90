import { encryptText, makeKeyPair } from '@postern/contracts/age';
import { encryptStream } from '../../../platform/age-streams';
import { Refusal } from '../../../platform/errors';
import type { SealRow } from '../store/case.entity';

type SealFields = Pick<SealRow, 'caseRecipient' | 'noteRecipient' | 'recipients' | 'keys'> &
  Partial<Pick<SealRow, 'isMixed'>>;

export const keysChanged = (): Refusal =>
  new Refusal(
    'unavailable',
    'Our keys changed while this was on its way, so it was not stored. Please send it again.',
  );

function sealingFailed(cause?: unknown): Refusal {
  return Object.assign(
    new Refusal('unavailable', 'This could not be encrypted, so it was not stored. Please try again.'),
    { cause },
  );
}

const refuse = (cause: unknown): never => {
  throw sealingFailed(cause);
};

/** Encrypts the parts of one report. */
export class Sealer {
  private readonly firm: readonly string[];

  /**
   * @param present the firm's keys today, which may differ from those of the seal
   * @param caseKey is known only while the seal is new
   */
  constructor(
    readonly seal: SealFields,
    readonly present: readonly string[],
    readonly caseKey?: string,
  ) {
    this.firm = [...seal.recipients.split(' '), ...present];
  }

  static async create(recipients: readonly string[]): Promise<Sealer> {
    const [forCase, forNotes] = await Promise.all([makeKeyPair(), makeKeyPair()]).catch(refuse);
    const seal = {
      caseRecipient: forCase.recipient,
      noteRecipient: forNotes.recipient,
      recipients: recipients.join(' '),
      keys: await encryptText(`${forCase.identity}\n${forNotes.identity}\n`, recipients).catch(refuse),
    };
    return new Sealer(seal, recipients, forCase.identity);
  }

  /** Says whether it encrypts to a key that the seal does not list, which then opens only a part of the report. */
  addsKeys(): boolean {
    return this.present.some((recipient) => !this.seal.recipients.includes(recipient));
  }

  /** @param isInternal keeps the text from whoever holds the private link */
  text(text: string, isInternal = false): Promise<string> {
    return encryptText(text, this.listRecipients(isInternal)).catch(refuse);
  }

  stream(chunks: AsyncIterable<Uint8Array>, isInternal = false): AsyncIterable<Uint8Array> {
    return encryptStream(chunks, this.listRecipients(isInternal));
  }

  /** Gives the case key in a form that only this link opens. */
  keyForLink(linkRecipient: string): Promise<string> {
    return encryptText(this.caseKey ?? refuse(undefined), [linkRecipient]).catch(refuse);
  }

  private listRecipients(isInternal: boolean): string[] {
    return [...this.firm, isInternal ? this.seal.noteRecipient : this.seal.caseRecipient];
  }
}
