import { findFileProblem } from '@postern/contracts/attachments';
import type { Message, MessagePageData } from '@postern/contracts/inbox';
import { fillPlaceholders } from '@postern/contracts/placeholders';
import { idempotencyHeader } from '@postern/contracts/submission';
import {
  linkRevoked,
  replySchema,
  threadApiPaths,
  threadPaths,
  withId,
  type MailSettings,
} from '@postern/contracts/thread';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { discardDraft, readDraft } from '../../../../shared/drafts';
import { FileField } from '../../../../shared/file-field';
import { readFiles, readMissingFiles } from '../../../../shared/form-checks';
import { postWithFiles } from '../../../../shared/upload';
import { Button } from '../../../../ui/button';
import { classes } from '../../../../ui/classes';
import { Confirm } from '../../../../ui/confirm';
import { Input, Select, TextArea } from '../../../../ui/field';
import { stack } from '../../../../ui/layout.css';
import { Notice } from '../../../../ui/notice';
import * as text from '../../../../ui/text.css';
import { textActions } from '../../../shared/page.css';
import { getPersonHeaders, markSignedOut } from '../../../shared/session';
import { trpc } from '../../../shared/trpc';
import { hasSessionEnded, showErrorToast } from '../../../shared/trpc-errors';
import { useDraftForm } from '../../../shared/use-draft-form';
import { useServiceTitle } from '../../../shared/use-services';
import { useUnloadWarning } from '../../../shared/use-unload-warning';
import { composer, signature as signatureStyle } from './thread.css';
import { replyDraftName } from './unsent-text';

interface ReplyFormProps {
  readonly details: MessagePageData;
  readonly settings: MailSettings;
  /** The children are shown when no answer can be sent from here. */
  readonly children: ReactNode;
}

const getAddress = (message: Message): string | null =>
  message.kind === 'report' ? message.contactEmail : message.email;

function canMail({ details: { message, sealedKeys }, settings }: ReplyFormProps): boolean {
  return Boolean(getAddress(message)) && settings.canSend && !sealedKeys;
}

function fillIn(template: string, message: Message, serviceTitle: (id: string) => string): string {
  const lead = message.kind === 'enquiry' ? message : undefined;
  return fillPlaceholders(template, lead?.name, lead?.service ? serviceTitle(lead.service) : undefined);
}

function Composer({ onClose, ...form }: ReplyFormProps & { onClose: () => void }): ReactNode {
  const { details, settings, children } = form;
  const { message, thread, hasLink } = details;
  const { id } = message;
  const textRef = useRef<HTMLTextAreaElement>(null);
  const [progress, setProgress] = useState(0);
  const [fileProblem, setFileProblem] = useState<string>();
  const [isFileMissing, setFileMissing] = useState(false);
  const [hadDraft] = useState(() => readDraft(replyDraftName(id)) !== undefined);
  // An answer stays one for the link, whatever happens to that link, until its author chooses mail.
  const [isForLink, setForLink] = useState(
    () => hasLink || readDraft(replyDraftName(id))?.values.via === 'link',
  );
  const isStranded = isForLink ? !hasLink : !canMail(form);
  const serviceTitle = useServiceTitle();
  const trpcUtils = trpc.useUtils();
  const reply = useMutation({
    async mutationFn({ idempotencyKey, files, ...fields }: { idempotencyKey: string; files: File[] }) {
      const headers = { ...getPersonHeaders(), [idempotencyHeader]: idempotencyKey };
      const upload = { files, headers, onProgress: setProgress };
      await (await postWithFiles(withId(threadApiPaths.reply, id), fields, upload)).json();
    },
    onError: (error) => (hasSessionEnded(error) ? markSignedOut() : showErrorToast(error)),
    onSettled: () => trpcUtils.invalidate(),
    networkMode: 'always',
  });
  const { props, field, isSending } = useDraftForm({
    name: replyDraftName(id),
    schema: replySchema,
    toInput: (values) => ({ ...values, via: isForLink ? 'link' : 'mail' }),
    send: (fields) => reply.mutateAsync({ ...fields, files: readFiles(textRef.current?.form ?? null) }),
    onSent: onClose,
  });
  useUnloadWarning(isSending);

  function checkFiles(): void {
    const form = textRef.current?.form ?? null;
    setFileProblem(findFileProblem(readFiles(form)));
    setFileMissing(readMissingFiles(form).length > 0);
  }
  useEffect(checkFiles, []);

  function insert(template: string): void {
    const area = textRef.current;
    area?.setRangeText(
      fillIn(template, message, serviceTitle),
      area.selectionStart,
      area.selectionEnd,
      'end',
    );
    area?.dispatchEvent(new Event('input', { bubbles: true }));
    area?.focus();
  }

  const earlierCc = thread.findLast(({ direction }) => direction === 'out')?.cc.join(', ');
  return (
    <form {...props} aria-label="Reply" onInput={checkFiles} className={composer}>
      {isForLink && <input type="hidden" name="via" value="link" />}
      <TextArea
        {...field('text')}
        ref={textRef}
        label="Reply"
        hint={
          isStranded
            ? undefined
            : isForLink
              ? `The sender reads this at their private link. ${settings.canSend ? 'A mail tells them only that it waits.' : 'Mail is not set up, so tell them yourself that it waits.'}`
              : `This is mailed to ${getAddress(message)}.`
        }
        rows={8}
        readOnly={isSending}
        autoFocus={!hadDraft}
      />
      <p className={classes(text.note, text.verbatim, signatureStyle)}>
        {settings.signature && `${settings.signature}\n`}
        <Link to={threadPaths.settings} className={text.link}>
          Signature and saved replies
        </Link>
      </p>
      {settings.savedReplies.length > 0 && (
        <Select
          label="Saved Reply"
          value=""
          readOnly={isSending}
          onChange={({ target }) => insert(target.value)}
        >
          <option value="">Choose one to insert</option>
          {settings.savedReplies.map((saved) => (
            <option key={saved.title} value={saved.text}>
              {saved.title}
            </option>
          ))}
        </Select>
      )}
      {!isForLink && (
        <Input
          {...field('cc')}
          label="Cc"
          inputMode="email"
          autoCapitalize="none"
          defaultValue={hadDraft ? '' : earlierCc}
          readOnly={isSending}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <FileField label="Files" error={fileProblem} readOnly={isSending} progress={progress} />
      <div className={stack.normal}>
        {isStranded && (
          <Notice tone="error">
            <p>
              {isForLink ? linkRevoked : 'This answer can no longer be mailed from here.'}{' '}
              {canMail(form)
                ? 'Mail would carry it and its files in the clear.'
                : 'To send it, copy it to your own mail program.'}
            </p>
            {canMail(form) ? (
              <div>
                <Button look="secondary" isCompact onClick={() => setForLink(false)}>
                  Switch to Mail
                </Button>
              </div>
            ) : (
              children
            )}
          </Notice>
        )}
        <div className={textActions}>
          <Button
            type="submit"
            disabled={isSending || isStranded || isFileMissing || fileProblem !== undefined}
          >
            {isSending ? 'Sending...' : 'Send Reply'}
          </Button>
          <Confirm
            look="text"
            label="Discard"
            question="Discard this reply?"
            disabled={isSending}
            onConfirm={() => {
              discardDraft(replyDraftName(id));
              onClose();
            }}
          >
            Its text is not kept.
          </Confirm>
        </div>
      </div>
    </form>
  );
}

/** The form opens on request, so that nobody types a note into it by mistake. */
export function ReplyForm(props: ReplyFormProps): ReactNode {
  const [isOpen, setOpen] = useState(() => readDraft(replyDraftName(props.details.message.id)) !== undefined);
  if (isOpen) return <Composer {...props} onClose={() => setOpen(false)} />;
  if (!props.details.hasLink && !canMail(props)) return props.children;
  return (
    <div>
      <Button onClick={() => setOpen(true)}>Reply</Button>
    </div>
  );
}
