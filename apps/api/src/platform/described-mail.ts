import type { NamedAddress } from '@postern/contracts/addresses';

/** Says who wrote a mail, to whom, and what. Every address is valid, and every text is safe to store. */
export interface MailWords {
  /** The author. It is undefined if the mail names no valid address. */
  readonly from: NamedAddress | undefined;
  /** The address that the author wants answers at, if that is another one and not the firm's own. */
  readonly replyTo?: string;
  readonly to: readonly NamedAddress[];
  readonly cc: readonly NamedAddress[];
  readonly subject: string;
  /** The whole text with its quoted history, and a line in brackets for whatever could not be read. */
  readonly text: string;
  readonly mailId: string | undefined;
}

export interface MailPart {
  readonly name: string;
  /** An original is the mail's source or its whole text, and so repeats what the mail says and quotes. */
  readonly isOriginal: boolean;
  /** Each call fetches the bytes anew. */
  read(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export interface DeliveryReport {
  /** The headers and text that it quotes of the mail that it is about. */
  readonly quoted: string;
  /** A report of a delay or a success has no failures. A failure has no address if the report names nobody. */
  readonly failures: readonly { readonly address: string | undefined; readonly cause: string }[];
}

/** Holds all that was read from an incoming mail. The mailbox writes it, and the inbox decides where the mail goes. */
export interface DescribedMail extends MailWords {
  /** An automatic reply answers one of our mails, as when someone is away. A notice is any other mail from a machine. */
  readonly kind: 'personal' | 'own' | 'delivery report' | 'automatic reply' | 'newsletter' | 'notice';
  /** The Message-IDs of In-Reply-To and References, the nearest first. */
  readonly references: readonly string[];
  /** The addresses that the mail servers say it was delivered to, which include a Bcc. */
  readonly deliveredTo: readonly string[];
  /** `from` was not in the From line: a list had rewritten that, or a service wrote for a person. */
  readonly isRelayed: boolean;
  readonly failsAuthentication: boolean;
  readonly isFlaggedAsSpam: boolean;
  /** Only a forward has this: the first sender's mail, and what the forwarder wrote above it. */
  readonly forward?: MailWords & { readonly comment: string };
  readonly report?: DeliveryReport;
  readonly files: readonly MailPart[];
}
