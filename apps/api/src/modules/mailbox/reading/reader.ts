import type { RenderService } from '../../posts/render/render.service';

/** Holds what the reading of a mail needs to know of this installation. */
export interface Reader {
  /** The firm's mailboxes are those such as contact@, security@ and MAIL_FROM. A team member's own is none. */
  isFirmMailbox(address: string): boolean;
  /** Says whether this installation wrote this value of `X-Postern`. */
  isOwnMark(headerValue: string): boolean;
  readonly publicUrl: string;
  readonly render: Pick<RenderService, 'toMailText' | 'parseForward'>;
}
