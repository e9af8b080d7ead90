import type { EditedPost } from '@postern/contracts/editor';
import type { PostFields } from '@postern/contracts/post';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Input } from '../../../../ui/field';
import { stack } from '../../../../ui/layout.css';
import { Notice } from '../../../../ui/notice';
import { note } from '../../../../ui/text.css';
import { showToast } from '../../../../ui/toaster';
import { confirmLinks } from '../../../shared/link-question';
import { PageHeader } from '../../../shared/page-header';
import { mainAndSidebar } from '../../../shared/page.css';
import { liveQueryOptions } from '../../../shared/trpc';
import { showErrorToast } from '../../../shared/trpc-errors';
import { useUnloadWarning } from '../../../shared/use-unload-warning';
import { AutosavingPost, type AutosaveState } from '../saving/autosaving-post';
import { ConflictNotice } from '../saving/conflict-notice';
import { ContentPanes } from './content-panes';
import { kindOf } from '../post/kind';
import { PageSettings } from './page-settings';
import { PostActions } from './post-actions';
import { postApi } from '../saving/post-api';
import { PostSettings } from './post-settings';
import { PreviewLink } from '../publishing/preview-link';
import { PublishButton } from '../publishing/publish-button';
import { RedirectNotice } from '../publishing/redirect-notice';
import { Revisions } from './revisions';
import { StateTags } from '../post/state-tags';
import { usePublish } from '../publishing/use-publish';

function describeSaveState({ isSaved, saveError, hasConflict }: AutosaveState): string {
  if (isSaved) return 'Saved';
  return saveError || hasConflict ? 'Not saved' : 'Saving...';
}

export function Editor({ opened }: { opened: EditedPost }): ReactNode {
  const [post] = useState(() => new AutosavingPost(opened, postApi));
  const state = useSyncExternalStore(post.subscribe, post.getState);
  const { fields, status, isSaved, hasConflict, saveError, resetCount, arrivalCount } = state;
  const kind = kindOf(!!opened.fields.page);
  const settingsRef = useRef<HTMLDivElement>(null);
  const { errors, redirect, publish, clearDateError } = usePublish(post, fields, settingsRef);
  const navigate = useNavigate();
  const { refetch: refreshStatus } = useQuery({
    ...liveQueryOptions,
    queryKey: ['post-status', status.id],
    queryFn: () => post.refreshStatus().then(() => null),
    refetchOnReconnect: true,
    retry: false,
    gcTime: 0,
  });
  // The buttons share one mutation, so that any failure shows a toast and any running action disables Publish.
  const { mutate: runAction, isPending } = useMutation({
    mutationFn: (action: () => Promise<void>) => action(),
    onError(error) {
      showErrorToast(error);
      // An action whose answer was lost may have taken effect.
      void refreshStatus();
    },
  });
  useUnloadWarning(!isSaved);
  useEffect(() => {
    if (arrivalCount > 0)
      showToast({
        title: 'Changed elsewhere',
        description: `The editor now shows the latest text of this ${kind.noun}. Read it before you publish.`,
      });
  }, [arrivalCount, kind.noun]);

  function editSettings(changes: Partial<PostFields>): void {
    if ('publishedAt' in changes) clearDateError();
    post.edit(changes);
  }

  async function unpublish(): Promise<void> {
    const change = { kind: 'withdraw-post', id: status.id } as const;
    if (await confirmLinks({ change, label: 'Unpublish' })) await post.unpublish();
  }

  function deletePost(): void {
    // This callback does not run if the operator has gone to another page meanwhile.
    runAction(() => post.delete(), { onSuccess: () => void navigate(kind.back.to, { replace: true }) });
  }

  const settings = { postId: status.id, fields, errors, onEdit: editSettings };
  return (
    <>
      <PageHeader title={kind.title} back={kind.back}>
        <StateTags {...status} />
        <span role="status" className={note}>
          {describeSaveState(state)}
        </span>
        <PublishButton
          state={status.state}
          publishedAt={fields.publishedAt}
          disabled={isPending || hasConflict}
          onClick={() => runAction(publish)}
        />
      </PageHeader>
      {hasConflict && <ConflictNotice onChoose={() => void post.resolveConflict()} />}
      {redirect && !hasConflict && (
        <RedirectNotice
          {...redirect}
          kind={kind}
          onChangeSlug={() => settingsRef.current?.querySelector<HTMLElement>('[name=slug]')?.focus()}
          onTakeAddress={() => runAction(() => publish({ endsRedirect: true }))}
        />
      )}
      {saveError && (
        <Notice tone="error">{`${saveError.replace(/\.$/, '')}. Your text is kept in this browser until it can be saved.`}</Notice>
      )}
      <div>
        <Input
          label="Title"
          error={errors.title}
          value={fields.title}
          onChange={({ target }) => post.edit({ title: target.value })}
        />
        <ContentPanes
          postId={status.id}
          content={fields.content}
          error={errors.content}
          onChange={(content) => post.edit({ content })}
        />
      </div>
      <div className={mainAndSidebar}>
        <div ref={settingsRef} className={stack.loose}>
          {fields.page ? (
            <PageSettings {...settings} page={fields.page} />
          ) : (
            <PostSettings key={resetCount} {...settings} />
          )}
          {status.state !== 'published' && (
            <PreviewLink
              url={status.previewUrl}
              onSharingChange={(isShared) => runAction(() => post.setShared(isShared))}
            />
          )}
          <PostActions
            kind={kind}
            status={status}
            onUnpublish={() => runAction(unpublish)}
            onDelete={deletePost}
          />
        </div>
        <Revisions
          canRestore={!saveError && !hasConflict}
          status={status}
          onRestore={(revision) => runAction(() => post.restoreRevision(revision))}
        />
      </div>
    </>
  );
}
