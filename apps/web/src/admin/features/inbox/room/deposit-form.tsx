import { findRoomFileProblem, firmDepositSchema, roomApiPaths, type OpenRoom } from '@postern/contracts/room';
import { withId } from '@postern/contracts/thread';
import { useState, type ReactNode } from 'react';
import { secretDraftName } from '../../../../shared/drafts';
import { FileField } from '../../../../shared/file-field';
import { readFiles, readMissingFiles, readValues } from '../../../../shared/form-checks';
import { useFormChange } from '../../../../shared/use-form-change';
import { Button } from '../../../../ui/button';
import { Select, TextArea } from '../../../../ui/field';
import { PaperField, splitPapers } from '../../../shared/paper-field';
import { Section } from '../../../shared/section';
import { useDraftForm } from '../../../shared/use-draft-form';
import { useUnloadWarning } from '../../../shared/use-unload-warning';
import { useUpload } from '../../../shared/use-upload';

export const depositDraftName = (id: number): string => secretDraftName(`room-${id}`);

export function DepositForm({ id, items }: Pick<OpenRoom, 'items'> & { id: number }): ReactNode {
  const [{ isInternal, isFileMissing, fileProblem }, setState] = useState({
    isInternal: false,
    isFileMissing: false,
    fileProblem: '',
  });
  const { upload, progress } = useUpload(
    `${withId(roomApiPaths.items, id)}?readers=${isInternal ? 'firm' : 'everyone'}`,
  );
  const { props, field, isSending } = useDraftForm({
    name: depositDraftName(id),
    schema: firmDepositSchema,
    toInput: (values) => ({ text: values.text, papers: splitPapers(values.papers) }),
    send: (fields): Promise<void> => upload.mutateAsync({ ...fields, files: readFiles(props.ref.current) }),
    // What follows an item for the firm alone must not go to everyone by default.
    onSent() {
      const readers = props.ref.current?.querySelector<HTMLSelectElement>('[name=readers]');
      if (!readers || !isInternal) return;
      readers.value = 'firm';
      readers.dispatchEvent(new Event('input', { bubbles: true }));
    },
  });
  useUnloadWarning(isSending);

  useFormChange(
    () => props.ref.current,
    (form) => {
      const usedBytes = items.reduce((total, { size }) => total + (size ?? 0), 0);
      setState({
        isInternal: readValues(form).readers === 'firm',
        isFileMissing: readMissingFiles(form).length > 0,
        fileProblem: findRoomFileProblem(readFiles(form), usedBytes) ?? '',
      });
    },
  );

  return (
    <Section title="Leave Something">
      <form {...props} aria-label="Leave something">
        <TextArea {...field('text')} label="Text" rows={3} spellCheck={false} readOnly={isSending} />
        <FileField
          label="Files"
          hint="Up to 100 MB each, and 1 GB in the room."
          error={fileProblem}
          readOnly={isSending}
          progress={progress}
        />
        <PaperField error={field('papers').error} readOnly={isSending} />
        <Select
          name="readers"
          label="For"
          hint={
            isInternal
              ? 'No link opens it.'
              : 'If mail is set up, they are told that something waits, and not what.'
          }
          readOnly={isSending}
        >
          <option value="">Everyone with a link</option>
          <option value="firm">The firm alone</option>
        </Select>
        <Button type="submit" isCompact disabled={isSending || isFileMissing || fileProblem !== ''}>
          {isSending ? 'Sealing...' : 'Leave in the Room'}
        </Button>
      </form>
    </Section>
  );
}
