import type { Value, Values } from '@postern/content/field';
import type { Edit } from '@postern/content/merge';
import { isSame } from '@postern/content/patch';
import type { OpenedSection } from '@postern/contracts/copy-editor';
import type { FieldErrors } from '@postern/contracts/errors';
import { draftParameter } from '@postern/contracts/site-paths';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { showToast } from '../../../../ui/toaster';
import { confirmLinks } from '../../../shared/link-question';
import { sendEdit } from '../../../shared/send-edit';
import { reloadQueries, trpc, trpcClient } from '../../../shared/trpc';
import { showErrorToast } from '../../../shared/trpc-errors';
import type { UnsavedSection } from './use-unsaved-section';

export interface SectionSaving {
  /** An error stays until its field is edited. */
  readonly errors: FieldErrors;
  /** Each save that the server refuses puts a new object here. */
  readonly refusal: object | undefined;
  readonly isPending: boolean;
  readonly saveDraft: () => void;
  readonly preview: () => void;
  readonly publish: () => void;
}

function valueAt(value: Value | undefined, path: string): Value | undefined {
  return path.split('.').reduce((part, name) => (part as Values | undefined)?.[name], value);
}

const previewUrlOf = ({ path }: OpenedSection): string => `${path}?${draftParameter}`;

/** Saves, previews and publishes a section. The server checks the fields, and answers with their errors. */
export function useSectionSave(section: OpenedSection, unsaved: UnsavedSection): SectionSaving {
  const utils = trpc.useUtils();
  const [refusal, setRefusal] = useState<{ errors: FieldErrors; value: Values }>();
  const { mutateAsync: save, isPending } = useMutation({
    async mutationFn(isPublishing: boolean): Promise<OpenedSection | false> {
      const { name } = section;
      const { edits, value } = unsaved;
      const change = { kind: 'publish-section', name, value } as const;
      if (isPublishing && !(await confirmLinks({ change, label: 'Publish' }))) return false;
      const result = await sendEdit(`section-${name}`, edits, ({ mine, ...earlier }: Edit<Values>) =>
        trpcClient.copy.save.mutate({ name, version: edits.version, value: mine, ...earlier, isPublishing }),
      );
      setRefusal('errors' in result ? { errors: result.errors, value } : undefined);
      if ('errors' in result) return false;
      await utils.copy.open.cancel();
      utils.copy.open.setData({ name }, result);
      unsaved.markSaved(edits, result.version);
      return result;
    },
    onError: showErrorToast,
    // A save whose answer was lost may have taken effect.
    onSettled: (saved) => saved === false || void reloadQueries(),
  });
  const attempt = (isPublishing: boolean): Promise<OpenedSection | false> =>
    save(isPublishing).catch(() => false);

  async function preview(): Promise<void> {
    // A browser opens a tab only during the click, so it is opened empty, before the draft is saved.
    const tab = window.open();
    if (!unsaved.isSaved && !(await attempt(false))) return tab?.close();
    (tab ?? window).location.assign(new URL(previewUrlOf(section), location.href));
  }

  async function publish(): Promise<void> {
    const saved = await attempt(true);
    if (!saved) return;
    if (saved.hasDraft) {
      return showToast({
        variant: 'destructive',
        title: 'Saved, but not published yet',
        description:
          'The draft had changed since you began. The form now shows all of it: read it, and publish again.',
      });
    }
    // The admin's own name, logo and color come with its page.
    if (section.name === 'brand') location.reload();
    else showToast({ title: 'Published', description: 'Visitors now see this.' });
  }

  return {
    errors: Object.fromEntries(
      Object.entries(refusal?.errors ?? {}).filter(([path]) =>
        isSame(valueAt(refusal?.value, path), valueAt(unsaved.value, path)),
      ),
    ),
    refusal,
    isPending,
    saveDraft: () => void attempt(false),
    preview: () => void preview(),
    publish: () => void publish(),
  };
}
