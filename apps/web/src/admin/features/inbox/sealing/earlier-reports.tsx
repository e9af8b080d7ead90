import { messagePath } from '@postern/contracts/admin-paths';
import { findKeyPairs } from '@postern/contracts/age';
import type { SealingStatus } from '@postern/contracts/sealing';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Button } from '../../../../ui/button';
import { Notice } from '../../../../ui/notice';
import { link, note } from '../../../../ui/text.css';
import { textActions } from '../../../shared/page.css';
import { Section } from '../../../shared/section';
import { KeyForm, LockButton } from '../../../shared/settings/key-form';
import { useKeyring } from '../../../shared/settings/keyring';
import { reloadQueries, slowCallOptions, trpc } from '../../../shared/trpc';
import { showErrorToast } from '../../../shared/trpc-errors';
import { useUnloadWarning } from '../../../shared/use-unload-warning';
import { openOwnKeys } from './use-decryption';

const countReports = (count: number): string =>
  count === 1 ? 'One flaw report is' : `${count} flaw reports are`;

/** Seals each report that is not sealed to the present keys, one request for each. */
export function EarlierReports({ recipients, unsealedCount, outdatedCount }: SealingStatus): ReactNode {
  const { identities } = useKeyring();
  const { client } = trpc.useUtils();
  const [doneCount, setDoneCount] = useState(0);
  const [problems, setProblems] = useState<readonly { id: number; cause: string }[]>([]);

  async function sealOne(id: number, keys: string | null): Promise<void> {
    const reportKeys = keys ? await openOwnKeys(keys, identities) : '';
    if (reportKeys === undefined) throw new Error('None of the unlocked keys opens it.');
    await client.sealing.reseal.mutate({ id, reportKeys }, slowCallOptions.trpc);
    setDoneCount((count) => count + 1);
  }

  const sealAll = useMutation({
    async mutationFn() {
      setDoneCount(0);
      setProblems([]);
      // Otherwise a mistake in the list could seal everything to keys that nobody has.
      if (!(await findKeyPairs(identities.join(' '))).some(({ recipient }) => recipients.includes(recipient)))
        return 'Unlock one of the keys in the list first, to show that you can open the result.';
      for (let afterId: number | undefined = 0; afterId !== undefined;) {
        const due = await client.sealing.listDue.query({ afterId });
        for (const { id, keys } of due)
          await sealOne(id, keys).catch(({ message }: Error) =>
            setProblems((before) => [...before, { id, cause: message }]),
          );
        afterId = due.at(-1)?.id;
      }
      return null;
    },
    onError: showErrorToast,
    onSettled: reloadQueries,
  });
  useUnloadWarning(sealAll.isPending);

  if (unsealedCount + outdatedCount === 0) {
    return (
      <Section title="Earlier Flaw Reports and Rooms">
        <p role="status">Every flaw report and room is sealed to the present keys.</p>
        <div>
          <LockButton />
        </div>
      </Section>
    );
  }
  return (
    <Section title="Earlier Flaw Reports and Rooms">
      {unsealedCount > 0 && <p>{countReports(unsealedCount)} not sealed.</p>}
      {outdatedCount > 0 && (
        <p>
          {outdatedCount === 1 ? 'One flaw report or room is' : `${outdatedCount} flaw reports or rooms are`}{' '}
          sealed to another list of keys.
        </p>
      )}
      <p className={note}>
        Unlock a present key and, if it is another, one that opens those. If this is cut off, start it again.
        Backups that were made before keep them as they were.
      </p>
      {identities.length > 0 && (
        <div className={textActions}>
          <Button disabled={sealAll.isPending} onClick={() => sealAll.mutate()}>
            {sealAll.isPending
              ? `Sealed ${doneCount} of ${unsealedCount + outdatedCount}...`
              : 'Seal All to the Present Keys'}
          </Button>
          <LockButton />
        </div>
      )}
      {(sealAll.data ?? problems.length > 0) && (
        <Notice tone="error">
          {sealAll.data}
          {problems.map(({ id, cause }) => (
            <p key={id}>
              <Link to={messagePath(id)} className={link}>{`Message #${id}`}</Link>: {cause}
            </p>
          ))}
        </Notice>
      )}
      <KeyForm action={identities.length > 0 ? 'Unlock Another' : 'Unlock'} />
    </Section>
  );
}
