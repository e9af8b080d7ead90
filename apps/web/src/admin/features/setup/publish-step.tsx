import { copyPaths, setupDonePath, setupPath, setupStepPath } from '@postern/contracts/admin-paths';
import type { SetupReview } from '@postern/contracts/setup';
import { draftParameter } from '@postern/contracts/site-paths';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, Navigate } from 'react-router-dom';
import { Button, ButtonLink } from '../../../ui/button';
import { button } from '../../../ui/button.css';
import { Confirm } from '../../../ui/confirm';
import { actions, stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import * as text from '../../../ui/text.css';
import { countDeadLinks, DeadLinkList } from '../../shared/dead-link-list';
import { QueryStatus } from '../../shared/query-status';
import { liveQueryOptions, reloadQueries, slowCallOptions, trpc, trpcClient } from '../../shared/trpc';
import { showErrorToast } from '../../shared/trpc-errors';
import { useTitle } from '../../shared/use-title';
import { withFreshSignIn } from '../../shared/webauthn';
import * as styles from './setup.css';
import { StepActions, type StepProps } from './step-layout';

function Summary({ summary, missing }: SetupReview): ReactNode {
  return (
    <ul aria-label="Your answers" className={styles.summary}>
      {summary.map(({ step, label, text: words }) => {
        const gap = missing.find((one) => one.step === step);
        return (
          <li key={step} className={styles.summaryRow}>
            <span className={text.label}>{label}</span>
            <Link to={setupStepPath(step)} aria-label={`Change ${label}`} className={styles.change}>
              Change
            </Link>
            <span className={gap ? styles.missing : styles.summaryText}>
              {gap ? `${gap.message}.` : words}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function PublishStep({ interview: { isNew } }: StepProps): ReactNode {
  const review = trpc.setup.review.useQuery(undefined, {
    ...liveQueryOptions,
    ...slowCallOptions,
    gcTime: 0,
  });
  const discard = trpc.setup.discard.useMutation();
  const publish = useMutation({
    mutationFn: (version: string) => withFreshSignIn(() => trpcClient.setup.publish.mutate({ version })),
    // The admin's own name, logo and color come with its page, so that is loaded again.
    onSuccess: () => location.assign(setupDonePath),
    onError(error) {
      showErrorToast(error);
      void reloadQueries();
    },
  });
  if (!review.data) return <QueryStatus query={review} subject="the summary" />;
  const { version, hasChanges, missing, leaving, deadLinks } = review.data;
  return (
    <div className={stack.normal}>
      <div className={actions}>
        <a href={`/?${draftParameter}=setup`} className={button.secondary}>
          Preview Your Site
        </a>
      </div>
      <Summary {...review.data} />
      {!isNew && leaving.length > 0 && <Notice>{`These leave the site: ${leaving.join(', ')}.`}</Notice>}
      {deadLinks.total > 0 && (
        <section>
          <h2 className={text.subtitle}>{`Publishing leaves ${countDeadLinks(deadLinks.total)}`}</h2>
          <DeadLinkList {...deadLinks} offersFiles />
        </section>
      )}
      {!hasChanges && <Notice>Your site already says all of this.</Notice>}
      {hasChanges && !isNew && (
        <div>
          <Confirm
            look="text"
            label="Discard Changes"
            question="Discard your changed answers?"
            disabled={discard.isPending}
            onConfirm={() => discard.mutate()}
          >
            The site stays as it is.
          </Confirm>
        </div>
      )}
      <StepActions step="publish">
        <Button disabled={missing.length > 0 || publish.isPending} onClick={() => publish.mutate(version)}>
          {deadLinks.total > 0 ? 'Publish Anyway' : 'Publish'}
        </Button>
      </StepActions>
    </div>
  );
}

export function PublishedPage(): ReactNode {
  const { data } = trpc.setup.status.useQuery(undefined, liveQueryOptions);
  useTitle('Setup: Published');
  if (data?.resumeAt || data?.isNew) return <Navigate replace to={setupPath} />;
  return (
    <div className={styles.published}>
      <p className={text.accentLabel}>Published</p>
      <h1 className={styles.title}>Your site is live</h1>
      <p className={styles.lead}>
        Some pages still have the words that they came with. Site lists them, so that you can keep or change
        each. Today lists any step that you skipped.
      </p>
      <div className={actions}>
        <a href="/" className={button.primary}>
          View the Site
        </a>
        <ButtonLink look="secondary" to={copyPaths.overview}>
          Go to Site
        </ButtonLink>
      </div>
    </div>
  );
}
