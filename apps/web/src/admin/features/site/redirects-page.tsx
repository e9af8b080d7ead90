import { redirectPaths, redirectSchema } from '@postern/contracts/redirects';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { Confirm } from '../../../ui/confirm';
import { Input } from '../../../ui/field';
import * as text from '../../../ui/text.css';
import { showToast } from '../../../ui/toaster';
import { EmptyState } from '../../shared/empty-state';
import { fieldPair, itemText, listItem, narrow } from '../../shared/page.css';
import { QueryStatus } from '../../shared/query-status';
import { SiteHeader } from '../../shared/site-header';
import { liveQueryOptions, trpc } from '../../shared/trpc';
import { useDraftForm } from '../../shared/use-draft-form';
import { useUrlState } from '../../shared/use-url-state';

/** @param linkedFrom the address that a row of the dashboard's Not Found table has filled in */
function RedirectForm({ linkedFrom }: { linkedFrom: string }): ReactNode {
  const navigate = useNavigate();
  const add = trpc.redirects.add.useMutation({
    onSuccess: () => showToast({ title: 'Redirect added', description: 'Visitors now follow it.' }),
  });
  const { props, field, isSending } = useDraftForm({
    name: `redirect ${linkedFrom}`,
    schema: redirectSchema,
    send: ({ from, to }) => add.mutateAsync({ from, to }),
    onSent: () => linkedFrom && void navigate(redirectPaths.redirects, { replace: true }),
  });
  const common = { autoCapitalize: 'none', spellCheck: false, readOnly: isSending };
  return (
    <form {...props} autoComplete="off" className={narrow}>
      <div className={fieldPair}>
        <Input
          {...field('from')}
          {...common}
          label="Old address"
          hint="Such as /old-page."
          defaultValue={linkedFrom}
        />
        <Input
          {...field('to')}
          {...common}
          label="New address"
          hint="A path, or an address with https://."
          autoFocus={linkedFrom !== ''}
        />
      </div>
      <Button type="submit" isCompact disabled={isSending}>
        Add Redirect
      </Button>
    </form>
  );
}

export function RedirectsPage(): ReactNode {
  const linkedFrom = useUrlState()[0].get('from') ?? '';
  const list = trpc.redirects.list.useQuery(undefined, liveQueryOptions);
  const remove = trpc.redirects.remove.useMutation();
  return (
    <>
      <SiteHeader name="Redirects" />
      <RedirectForm key={linkedFrom} linkedFrom={linkedFrom} />
      <QueryStatus query={list} subject="the redirects" />
      {list.data?.length === 0 && (
        <EmptyState title="No redirects yet">
          The Not Found table under Analytics shows which addresses visitors miss. A post or a page that you
          move needs none.
        </EmptyState>
      )}
      {!!list.data?.length && (
        <ul aria-label="Redirects">
          {list.data.map(({ from, to }) => (
            <li key={from} className={listItem}>
              <p className={classes(itemText, text.mono)}>
                {from} <span className={text.muted}>→ {to}</span>
              </p>
              <Confirm
                look="text"
                label="Remove"
                question="Remove this redirect?"
                onConfirm={() => remove.mutate({ from })}
              >
                {`${from} will not be found.`}
              </Confirm>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
