import { messagePath } from '@postern/contracts/admin-paths';
import { formatDollars } from '@postern/contracts/dollars';
import { toTriageFields, type MessagePageData } from '@postern/contracts/inbox';
import type { MergePreview } from '@postern/contracts/lead';
import { isClosed } from '@postern/contracts/workflow';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../../../ui/button';
import { Details } from '../../../../ui/details';
import { row } from '../../../../ui/layout.css';
import { muted } from '../../../../ui/text.css';
import { showToast } from '../../../../ui/toaster';
import { capitalize } from '../../../shared/format';
import { QueryStatus } from '../../../shared/query-status';
import { summarize } from '../../../shared/summarize';
import { repeatOnceOptions, trpc } from '../../../shared/trpc';
import { useBack } from '../message/use-back';
import { ThreadPicker } from './thread-picker';

function Result({ result, droppedValue }: MergePreview): ReactNode {
  const { status, value, isSpam } = toTriageFields(result);
  const folder = isClosed(status) ? 'Closed' : 'Open';
  return (
    <Details
      entries={{
        Lead: `#${result.id} ${summarize(result).heading}`,
        Stage: capitalize(status),
        Folder: isSpam ? 'Spam' : folder,
        Value: value === null ? 'None' : formatDollars(value),
        'Leaves the figures': droppedValue ? formatDollars(droppedValue) : null,
      }}
    />
  );
}

interface PreviewProps {
  readonly leads: { id: number; otherId: number };
  readonly onBack: () => void;
  readonly onMerged: (keptId: number) => void;
}

function Preview({ leads, onBack, onMerged }: PreviewProps): ReactNode {
  const preview = trpc.inbox.previewMerge.useQuery(leads, { gcTime: 0, retry: false });
  const merge = trpc.inbox.merge.useMutation({ ...repeatOnceOptions, onSuccess: onMerged });
  return (
    <>
      <QueryStatus query={preview} subject="the result" />
      {preview.data && <Result {...preview.data} />}
      <p className={muted}>
        {preview.data &&
          `#${preview.data.result.id === leads.id ? leads.otherId : leads.id} joins the thread of #${preview.data.result.id}. `}
        They count as one, and you can split them again.
      </p>
      <div className={row}>
        <Button look="secondary" onClick={onBack} autoFocus>
          Back
        </Button>
        <Button disabled={!preview.data || merge.isPending} onClick={() => merge.mutate(leads)}>
          Merge
        </Button>
      </div>
    </>
  );
}

/** Merges this inquiry with any other, after showing what would come of it. */
export function MergeButton({ details }: { details: MessagePageData }): ReactNode {
  const { id } = details.message;
  const navigate = useNavigate();
  const back = useBack();
  const [isOpen, setOpen] = useState(false);
  const [otherId, setOtherId] = useState<number>();
  function close(): void {
    setOpen(false);
    setOtherId(undefined);
  }
  function showKept(keptId: number): void {
    close();
    showToast({
      title: `Now one thread, #${keptId}`,
      description: 'Split Off, in the menu of the mail that joined, takes this back.',
    });
    if (location.pathname === messagePath(id))
      void navigate(messagePath(keptId), { replace: true, state: { back } });
  }
  return (
    <>
      <Button look="text" onClick={() => setOpen(true)}>
        Merge
      </Button>
      {isOpen && (
        <ThreadPicker
          title={otherId ? `Merge with #${otherId}?` : 'Merge with which inquiry?'}
          details={details}
          kind="enquiry"
          onPick={(other) => setOtherId(other.id)}
          onClose={close}
        >
          {otherId && (
            <Preview leads={{ id, otherId }} onBack={() => setOtherId(undefined)} onMerged={showKept} />
          )}
        </ThreadPicker>
      )}
    </>
  );
}
