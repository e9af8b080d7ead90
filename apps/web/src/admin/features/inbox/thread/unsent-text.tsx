import { useState, type ReactNode } from 'react';
import { discardDraft, readDraft } from '../../../../shared/drafts';
import { scrollToCenter } from '../../../../shared/focus';
import { Confirm } from '../../../../ui/confirm';
import { Notice } from '../../../../ui/notice';
import { verbatim } from '../../../../ui/text.css';

export const replyDraftName = (id: number): string => `reply-${id}`;
export const noteDraftName = (id: number): string => `note-${id}`;

export function UnsentDraft({ id, name, kind }: { id: number; name: string; kind: string }): ReactNode {
  const [text, setText] = useState(() => readDraft(name)?.values.text);
  if (!text) return null;
  return (
    <Notice>
      <strong
        ref={scrollToCenter}
      >{`You were writing this ${kind} for message #${id}. Copy it if you still need it.`}</strong>
      <p dir="auto" className={verbatim}>
        {text}
      </p>
      <div>
        <Confirm
          look="text"
          label="Discard"
          question={`Discard this ${kind}?`}
          onConfirm={() => {
            discardDraft(name);
            setText(undefined);
          }}
        >
          Its text is not kept.
        </Confirm>
      </div>
    </Notice>
  );
}

/** Shows what was being typed for a message whose forms are gone, because it was deleted, merged or taken away. */
export function UnsentText({ id }: { id: number }): ReactNode {
  return (
    <>
      <UnsentDraft id={id} name={replyDraftName(id)} kind="reply" />
      <UnsentDraft id={id} name={noteDraftName(id)} kind="note" />
    </>
  );
}
