import { threadPaths } from '@postern/contracts/admin-paths';
import { findFileProblem } from '@postern/contracts/attachments';
import type { ServiceName } from '@postern/contracts/copy-editor';
import type { Message, MessagePageData } from '@postern/contracts/inbox';
import { fillPlaceholders } from '@postern/contracts/placeholders';
import {
  answeredMeanwhile,
  linkRevoked,
  replySchema,
  threadApiPaths,
  withId,
  type MailSettings,
} from '@postern/contracts/thread';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { discardDraft } from '../../../../shared/drafts';
import { FileField } from '../../../../shared/file-field';
import { readFiles, readMissingFiles, readValues } from '../../../../shared/form-checks';
import { Button } from '../../../../ui/button';
import { classes } from '../../../../ui/classes';
import { Confirm } from '../../../../ui/confirm';
import { Select, TextArea } from '../../../../ui/field';
import { Notice } from '../../../../ui/notice';
import * as text from '../../../../ui/text.css';
import { textActions } from '../../../shared/page.css';
import { PaperField, splitPapers, writePapers } from '../../../shared/paper-field';
import { findRefusal, wasRefused } from '../../../shared/trpc-errors';
import { useDraftForm } from '../../../shared/use-draft-form';
import { useServices } from '../../../shared/use-services';
import { useUnloadWarning } from '../../../shared/use-unload-warning';
import { useUpload } from '../../../shared/use-upload';
import { HeaderFields } from './header-fields';
import { MailProgramLink } from './mail-program-link';
import { composer, replyText, sendRow } from './thread.css';
import { AlreadySent, UnseenReplies } from './unseen-replies';
import { replyDraftName } from './unsent-text';
import { fillHeaders, type Envelope, type Way } from './use-envelope';
import { useSubmitInView } from './use-submit-in-view';

interface ComposerProps {
  readonly details: MessagePageData;
  readonly settings: MailSettings;
  /** Lists the ways that are open now. */
  readonly ways: readonly Way[];
  readonly envelope: Envelope;
  readonly isFocused: boolean;
  /** Without an envelope, this closes the form. */
  readonly onChange: (envelope: Envelope | undefined) => void;
}

function fillIn(template: string, message: Message, services: readonly ServiceName[] = []): string {
  const lead = message.kind === 'enquiry' ? message : undefined;
  return fillPlaceholders(template, lead?.name, services.find(({ id }) => id === lead?.service)?.title);
}

function ClosedWay({ details, ways, envelope, onChange }: ComposerProps): ReactNode {
  const canMail = ways.includes('mail');
  return (
    <Notice tone="error">
      <p>
        {envelope.via === 'link' ? linkRevoked : 'This answer can no longer be mailed from here.'}{' '}
        {canMail
          ? 'Mail would carry it and its files in the clear.'
          : 'To send it, copy it to your own mail program.'}
      </p>
      {canMail ? (
        <div>
          <Button look="secondary" isCompact onClick={() => onChange({ ...envelope, via: 'mail' })}>
            Switch to Mail
          </Button>
        </div>
      ) : (
        <MailProgramLink details={details} edited={envelope} />
      )}
    </Notice>
  );
}

export function Composer(form: ComposerProps): ReactNode {
  const { details, settings, ways, envelope, isFocused, onChange } = form;
  const { message, replyDraft, participants } = details;
  const { id } = message;
  const { via, seenEntryId, noun = 'Reply' } = envelope;
  const headers = fillHeaders(replyDraft, envelope);
  const textRef = useRef<HTMLTextAreaElement>(null);
  const [fileProblem, setFileProblem] = useState<string>();
  const [isFileMissing, setFileMissing] = useState(false);
  const isStranded = !ways.includes(via);
  const services = useServices();
  const { upload: reply, progress } = useUpload<{ text: string }>(
    withId(threadApiPaths.reply, id),
    answeredMeanwhile,
  );
  const wasOvertaken = reply.isError && findRefusal(reply.error) === answeredMeanwhile;

  /** The headers stop following the thread, or a second try after a lost answer would count as another mail. */
  async function send(fields: { idempotencyKey: string; text: string }): Promise<void> {
    if (via === 'mail') onChange({ ...envelope, ...headers });
    try {
      await reply.mutateAsync({ ...fields, files: readFiles(textRef.current?.form ?? null) });
    } catch (error) {
      if (wasRefused(error)) onChange(envelope);
      throw error;
    }
    onChange(undefined);
  }
  const { props, field, isSending } = useDraftForm({
    name: replyDraftName(id),
    schema: replySchema,
    toInput: (values) => ({
      text: values.text,
      papers: splitPapers(values.papers),
      via,
      seenEntryId,
      ...(via === 'mail' && headers),
    }),
    send,
    onSent: () => onChange(undefined),
  });
  useUnloadWarning(isSending);
  useSubmitInView(props.ref);

  function checkFiles(): void {
    const element = textRef.current?.form ?? null;
    setFileProblem(findFileProblem(readFiles(element)));
    setFileMissing(readMissingFiles(element).length > 0);
  }
  useEffect(checkFiles, []);

  function insert(title: string): void {
    const { text: template = '', papers = [] } =
      settings.savedReplies.find((saved) => saved.title === title) ?? {};
    const area = textRef.current;
    if (!area?.form) return;
    writePapers(area.form, [...splitPapers(readValues(area.form).papers), ...papers]);
    const { value, selectionStart, selectionEnd } = area;
    const gap = /\S/.test(value.charAt(selectionStart - 1)) ? '\n\n' : '';
    area.setRangeText(gap + fillIn(template, message, services), selectionStart, selectionEnd, 'end');
    area.dispatchEvent(new Event('input', { bubbles: true }));
    area.focus();
  }

  const linkHint = `The sender reads this at their private link. ${settings.canSend ? 'A mail tells them only that it waits.' : 'Mail is not set up, so tell them yourself that it waits.'}`;
  const submitLabel = wasOvertaken ? 'Send Anyway' : `Send ${noun}`;
  return (
    <form {...props} aria-label={noun} onInput={checkFiles} className={composer}>
      {ways.length > 1 && (
        <Select
          label="Send By"
          value={via}
          readOnly={isSending}
          onChange={({ target }) => onChange({ ...envelope, via: target.value as Way })}
        >
          <option value="link">The private page</option>
          <option value="mail">Mail, in the clear</option>
        </Select>
      )}
      {via === 'mail' && (
        <HeaderFields
          headers={headers}
          startsUnfolded={[envelope.to, envelope.cc, envelope.subject].some((edit) => edit !== undefined)}
          participants={participants}
          findError={(name) => field(name).error}
          readOnly={isSending}
          onChange={(edited) => onChange({ ...envelope, ...edited })}
        />
      )}
      {settings.savedReplies.length > 0 && (
        <Select
          label="Saved Reply"
          value=""
          readOnly={isSending || !services}
          onChange={({ target }) => insert(target.value)}
        >
          <option value="">Choose one to insert</option>
          {settings.savedReplies.map((saved) => (
            <option key={saved.title} value={saved.title}>
              {saved.title}
            </option>
          ))}
        </Select>
      )}
      {/* A saved reply can bring papers, so they stand where its author sees them. */}
      <PaperField error={field('papers').error} readOnly={isSending} />
      <TextArea
        {...field('text')}
        ref={textRef}
        label={noun}
        hint={via === 'link' && !isStranded && linkHint}
        className={replyText}
        readOnly={isSending}
        autoFocus={isFocused}
      />
      {/* Send follows the text, so that both fit above a phone's keyboard. */}
      <div className={sendRow}>
        {isStranded && <ClosedWay {...form} />}
        {wasOvertaken && <UnseenReplies {...form} />}
        {reply.isError && !wasRefused(reply.error) && (
          <AlreadySent {...form} tried={reply.variables} signature={settings.signature} />
        )}
        <div className={textActions}>
          <Button
            type="submit"
            isCompact
            disabled={isSending || isStranded || isFileMissing || fileProblem !== undefined}
            onClick={() => {
              if (wasOvertaken) onChange({ ...envelope, seenEntryId: String(replyDraft.lastEntryId) });
            }}
          >
            {isSending ? 'Sending...' : submitLabel}
          </Button>
          <Confirm
            look="text"
            label="Discard"
            question={`Discard this ${noun.toLowerCase()}?`}
            disabled={isSending}
            onConfirm={() => {
              discardDraft(replyDraftName(id));
              onChange(undefined);
            }}
          >
            Its text is not kept.
          </Confirm>
        </div>
      </div>
      <FileField label="Files" error={fileProblem} readOnly={isSending} progress={progress} />
      <p className={classes(text.note, text.verbatim)}>
        {settings.signature && `${settings.signature}\n`}
        <Link to={threadPaths.settings} className={text.link}>
          Signature and saved replies
        </Link>
      </p>
    </form>
  );
}
