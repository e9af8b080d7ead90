import { fieldErrors, type FieldErrors } from '@postern/contracts/errors';
import { publishableSchema, type PostFields } from '@postern/contracts/post';
import { useState, type RefObject } from 'react';
import { showToast } from '../../../ui/toaster';
import { findIncompleteDates } from '../../shared/incomplete-dates';
import { AutosavingPost } from './autosaving-post';

interface Publishing {
  /** Field errors show only after an attempt to publish has been refused, because a draft may be unfinished. */
  readonly errors: FieldErrors;
  readonly publish: () => Promise<void>;
  readonly clearDateError: () => void;
}

function findPublishErrors(fields: PostFields): FieldErrors {
  return fieldErrors(publishableSchema.safeParse(fields).error?.issues ?? []);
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

  async function publish(): Promise<void> {
    // A partly typed date reads as empty, which would publish at once a post that was meant for later.
    const dateErrors = findIncompleteDates(settingsRef.current);
    setDateError(dateErrors.publishedAt);
    const messages = Object.values({ ...findPublishErrors(fields), ...dateErrors });
    setRefused(messages.length > 0);
    if (messages.length > 0) {
      showToast({
        variant: 'destructive',
        title: 'Not ready to publish',
        description: `${messages.join('. ')}.`,
      });
      return;
    }
    const { state } = await post.publish();
    showToast(
      state === 'scheduled'
        ? { title: 'On schedule', description: 'It will appear at its date.' }
        : { title: 'It is live', description: 'Readers now see this text.' },
    );
  }

  const errors = wasRefused ? findPublishErrors(fields) : {};
  return {
    errors: dateError ? { ...errors, publishedAt: dateError } : errors,
    publish,
    clearDateError: () => setDateError(undefined),
  };
}
