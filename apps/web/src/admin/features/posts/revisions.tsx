import type { PostStatus } from '@postern/contracts/editor';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { note } from '../../../ui/text.css';
import { trpcClient } from '../../shared/trpc';
import { Part } from '../../shared/section';
import { item } from '../../shared/page.css';
import { When } from '../../shared/timestamp';

const shownAtFirst = 5;

export function Revisions({
  status: { id, version },
  restore,
  canRestore,
}: {
  status: PostStatus;
  restore: (id: number) => void;
  canRestore: boolean;
}): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const { data: revisions = [] } = useQuery({
    queryKey: ['revisions', id, version],
    queryFn: () => trpcClient.posts.revisions.query({ id }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (revisions.length === 0) return null;
  return (
    <Part title="Revisions">
      <ol>
        {revisions.slice(0, showsAll ? undefined : shownAtFirst).map((revision, index) => (
          <li key={revision.id} className={item}>
            <div>
              <When time={revision.savedAt} />
              <p
                className={note}
              >{`${revision.wasPublished ? 'Published' : 'Saved'}, ${revision.characters.toLocaleString('en-US')} characters`}</p>
            </div>
            {index === 0 ? (
              <span className={note}>Current</span>
            ) : (
              canRestore && (
                <Button look="text" onClick={() => restore(revision.id)}>
                  Restore
                </Button>
              )
            )}
          </li>
        ))}
      </ol>
      {!showsAll && revisions.length > shownAtFirst && (
        <div>
          <Button look="text" onClick={() => setShowsAll(true)}>{`Show All ${revisions.length}`}</Button>
        </div>
      )}
    </Part>
  );
}
