import type { FieldErrors } from '@postern/contracts/errors';
import { chooseSlug, findPublishErrors, type PostFields } from '@postern/contracts/post';
import { useState, type RefObject } from 'react';
import { showToast } from '../../../../ui/toaster';
import { findIncompleteDates } from '../../../shared/incomplete-dates';
import { confirmLinks } from '../../../shared/link-question';
import { trpcClient } from '../../../shared/trpc';
import { AutosavingPost } from '../saving/autosaving-post';
import type { Redirect } from './redirect-notice';

interface Publishing {
  /** Field errors show only after an attempt to publish has been refused, because a draft may be unfinished. */
  readonly errors: FieldErrors;
  /** Publishing stopped because it would end this redirect. */
  readonly redirect: Redirect | undefined;
  readonly publish: (options?: { endsRedirect: boolean }) => Promise<void>;
  readonly clearDateError: () => void;
}

/**
 * Checks that a post is complete, publishes it, and shows the outcome in a toast.
 * @param settingsRef an element that contains the post's date input
 */
export function usePublish(
  post: AutosavingPost,
  fields: PostFields,
  settingsRef: RefObject<HTMLElement | null>,
): Publishing {
  const [wasRefused, setRefused] = useState(false);
  const [dateError, setDateError] = useState<string>();
  const [redirect, setRedirect] = useState<Redirect>();
  const { status } = post.getState();
  const slug = chooseSlug(status.id, fields);

  async function publish({ endsRedirect } = { endsRedirect: false }): Promise<void> {
    // A partly typed date reads as empty, which would publish at once a post that was meant for later.
    const dateErrors = findIncompleteDates(settingsRef.current);
    setDateError(dateErrors.publishedAt);
    const messages = Object.values({ ...findPublishErrors(status.id, fields), ...dateErrors });
    setRefused(messages.length > 0);
    if (messages.length > 0) {
      showToast({
        variant: 'destructive',
        title: 'Not ready to publish',
        description: `${messages.join('. ')}.`,
      });
      return;
    }
    if (!endsRedirect && slug !== status.liveSlug) {
      const title = await trpcClient.posts.formerOwner.query({ id: status.id, slug });
      if (title !== null) return setRedirect({ slug, title });
    }
    if (!(await confirmLinks({ change: { kind: 'publish-post', id: status.id, fields }, label: 'Publish' })))
      return;
    const { state, version } = await post.publish();
    setRedirect(undefined);
    if (version === status.version) {
      showToast({ title: 'Nothing to update', description: `This text is already ${state}.` });
      return;
    }
    showToast(
      state === 'scheduled'
        ? { title: 'On schedule', description: 'It will appear at its date.' }
        : { title: 'It is live', description: 'Readers now see this text.' },
    );
  }

  const errors = wasRefused ? findPublishErrors(status.id, fields) : {};
  return {
    errors: dateError ? { ...errors, publishedAt: dateError } : errors,
    redirect: redirect?.slug === slug ? redirect : undefined,
    publish,
    clearDateError: () => setDateError(undefined),
  };
}
