import { postPath } from '@postern/contracts/blog-paths';
import { editorPaths, type EditedPost } from '@postern/contracts/editor';
import { fieldErrors } from '@postern/contracts/errors';
import { publishableSchema } from '@postern/contracts/post';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../../ui/button';
import { button } from '../../../ui/button.css';
import { classes } from '../../../ui/classes';
import { Confirm } from '../../../ui/confirm';
import { Input } from '../../../ui/field';
import { row, stack } from '../../../ui/layout.css';
import { Notice } from '../../../ui/notice';
import { note } from '../../../ui/text.css';
import { showToast } from '../../../ui/toaster';
import { findIncompleteDates } from '../../shared/incomplete-dates';
import { PageHeader } from '../../shared/page-header';
import { mainAndSidebar, textActions } from '../../shared/page.css';
import { tab } from '../../shared/tabs.css';
import { showErrorToast, trpcClient } from '../../shared/trpc';
import { useNow } from '../../shared/use-now';
import { AutosavingPost } from './autosaving-post';
import * as styles from './editor.css';
import { PostSettings } from './post-settings';
import { PreviewLink } from './preview-link';
import { PreviewPane } from './preview-pane';
import { Revisions } from './revisions';
import { SourcePane } from './source-pane';
import { StateTags } from './state-tags';

function ConflictNotice({ resolve }: { resolve: (winner: 'this' | 'other') => void }): ReactNode {
  return (
    <Notice tone="error">
      <div className={stack.tight}>
        <strong>This post was changed in another tab or on another device.</strong>
        <p>The text below is not saved. If you keep it, the other stays as a revision.</p>
        <div className={row}>
          <Button isCompact onClick={() => resolve('this')}>
            Keep This Text
          </Button>
          <Button look="secondary" isCompact onClick={() => resolve('other')}>
            Discard It and Load the Other
          </Button>
        </div>
      </div>
    </Notice>
  );
}

export function Editor({ opened }: { opened: EditedPost }): ReactNode {
  const [post] = useState(() => new AutosavingPost(opened));
  const {
    fields,
    status,
    isSaved,
    hasConflict,
    saveError: failure,
    resetCount: generation,
  } = useSyncExternalStore(post.subscribe, post.getState);
  const [pane, setPane] = useState('Write');
  const [wasRefused, setRefused] = useState(false);
  const [dateError, setDateError] = useState<string>();
  const settings = useRef<HTMLDivElement>(null);
  const source = useRef<HTMLTextAreaElement>(null);
  const navigate = useNavigate();
  const now = useNow();
  const { mutate: run, isPending } = useMutation({
    mutationFn: (work: () => Promise<unknown>) => work(),
    onError: showErrorToast,
    networkMode: 'always',
  });

  useEffect(() => {
    if (isSaved) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isSaved]);

  const findErrors = (): Readonly<Record<string, string>> =>
    fieldErrors(publishableSchema.safeParse(fields).error?.issues ?? []);
  const errors = wasRefused ? findErrors() : {};
  // A post published a moment ago is dated after the clock's last tick.
  const isLater = Date.parse(fields.publishedAt ?? '') > now + 60_000;
  const action =
    status.state !== 'draft' && isLater === (status.state === 'scheduled')
      ? 'Update'
      : isLater
        ? 'Schedule'
        : 'Publish';

  async function publish(): Promise<void> {
    // Read as empty, half of an embargo date would publish at once.
    const unfinished = findIncompleteDates(settings.current);
    setDateError(unfinished.publishedAt);
    const causes = Object.values({ ...findErrors(), ...unfinished });
    setRefused(causes.length > 0);
    if (causes.length > 0)
      return showToast({
        variant: 'destructive',
        title: 'Not ready to publish',
        description: `${causes.join('. ')}.`,
      });
    const { state } = await post.publish();
    showToast(
      state === 'scheduled'
        ? { title: 'On schedule', description: 'It will appear at its date.' }
        : { title: 'It is live', description: 'Readers now see this text.' },
    );
  }

  return (
    <>
      <PageHeader title="Edit Post" back={{ to: editorPaths.list, name: 'Posts' }}>
        <StateTags {...status} />
        <span role="status" className={note}>
          {isSaved ? 'Saved' : (failure ?? hasConflict) ? 'Not saved' : 'Saving...'}
        </span>
        <Button isCompact disabled={isPending || hasConflict} onClick={() => run(publish)}>
          {action}
        </Button>
      </PageHeader>
      {hasConflict && <ConflictNotice resolve={(winner) => run(() => post.resolveConflict(winner))} />}
      {failure && (
        <Notice tone="error">{`${failure.replace(/\.$/, '')}. Your text is kept in this browser until it can be saved.`}</Notice>
      )}
      <div>
        <Input
          label="Title"
          error={errors.title}
          value={fields.title}
          onChange={({ target }) => post.edit({ title: target.value })}
        />
        <div className={styles.paneSwitcher}>
          {['Write', 'Preview'].map((name) => (
            <button
              key={name}
              type="button"
              aria-current={pane === name || undefined}
              onClick={() => setPane(name)}
              className={tab}
            >
              {name}
            </button>
          ))}
        </div>
        <div className={styles.panes}>
          <div className={classes(pane !== 'Write' && styles.inactivePane)}>
            <SourcePane
              area={source}
              content={fields.content}
              error={errors.content}
              onChange={(content) => post.edit({ content })}
            />
          </div>
          <div className={classes(pane !== 'Preview' && styles.inactivePane)}>
            <PreviewPane sourceRef={source} content={fields.content} />
          </div>
        </div>
      </div>
      <div className={mainAndSidebar}>
        <div ref={settings} className={stack.loose}>
          <PostSettings
            key={generation}
            fields={fields}
            errors={dateError ? { ...errors, publishedAt: dateError } : errors}
            onEdit={(changes) => {
              if ('publishedAt' in changes) setDateError(undefined);
              post.edit(changes);
            }}
          />
          {status.state !== 'published' && (
            <PreviewLink
              url={status.previewUrl}
              onSharingChange={(isShared) =>
                run(() => post.changeStatus((id) => trpcClient.posts.share.mutate({ id, isShared })))
              }
            />
          )}
          <div className={textActions}>
            {status.state === 'published' && (
              <a href={postPath(status.liveSlug ?? '')} className={button.text}>
                View on the Site
              </a>
            )}
            {status.state !== 'draft' && (
              <Button
                look="text"
                onClick={() =>
                  run(() => post.changeStatus((id) => trpcClient.posts.unpublish.mutate({ id })))
                }
              >
                Unpublish
              </Button>
            )}
            <Confirm
              look="text"
              label="Delete"
              question="Delete this post?"
              onConfirm={() => run(() => post.delete().then(() => navigate(editorPaths.list)))}
            >
              Its revisions and images go with it, and links to it stop working. This cannot be undone.
            </Confirm>
          </div>
        </div>
        <Revisions
          canRestore={!failure && !hasConflict}
          status={status}
          onRestore={(id) =>
            run(async () => post.restoreRevision(await trpcClient.posts.revision.query({ id })))
          }
        />
      </div>
    </>
  );
}
