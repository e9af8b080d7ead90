import { splitQuotes } from '@postern/contracts/quoted-text';
import { useQuery } from '@tanstack/react-query';
import { getQueryKey } from '@trpc/react-query';
import { useState, type ReactNode } from 'react';
import { classes } from '../../../../ui/classes';
import * as text from '../../../../ui/text.css';
import { QueryStatus } from '../../../shared/query-status';
import { trpc, trpcClient } from '../../../shared/trpc';
import { disclosure } from './thread.css';

function Quotation({ children }: { children: string }): ReactNode {
  return (
    <p dir="auto" className={classes(text.verbatim, text.note)}>
      {children.trim()}
    </p>
  );
}

/** With `foldsQuotes`, the text is a whole mail. Mail is only ever text here, so it loads nothing. */
export function EntryText({ children, foldsQuotes }: { children: string; foldsQuotes: boolean }): ReactNode {
  const passages = foldsQuotes ? splitQuotes(children) : [{ text: children, isQuoted: false }];
  return passages.map((passage, index) =>
    passage.isQuoted ? (
      <details key={index}>
        <summary className={disclosure}>Quoted text</summary>
        <Quotation>{passage.text}</Quotation>
      </details>
    ) : (
      <p key={index} dir="auto" className={text.verbatim}>
        {foldsQuotes ? passage.text.trim() : passage.text}
      </p>
    ),
  );
}

interface QuotedHistoryProps {
  readonly id: number;
  readonly entryId: number;
  readonly decrypt?: (armored: string) => Promise<string>;
}

function LoadedHistory({ id, entryId, decrypt }: QuotedHistoryProps): ReactNode {
  const history = useQuery({
    queryKey: getQueryKey(trpc.thread.wholeText, { id, entryId }, 'query'),
    async queryFn() {
      const stored = await trpcClient.thread.wholeText.query({ id, entryId });
      const passages = splitQuotes(decrypt ? await decrypt(stored) : stored);
      // The words before the first quotation are on screen already.
      const start = passages.findIndex(({ isQuoted }) => isQuoted);
      return passages
        .slice(Math.max(start, 0))
        .map((passage) => passage.text.trim())
        .join('\n\n');
    },
    // Decrypted text must not outlast the lock.
    gcTime: 0,
  });
  return (
    <>
      <QueryStatus query={history} subject="the quoted text" />
      {history.data && <Quotation>{history.data}</Quotation>}
    </>
  );
}

/** An entry's quoted history is fetched only while it is unfolded. */
export function QuotedHistory(props: QuotedHistoryProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className={disclosure}>Quoted text</summary>
      {isOpen && <LoadedHistory {...props} />}
    </details>
  );
}
