import type { PostStatus, RevisionList } from '@postern/contracts/editor';
import type { PostFields } from '@postern/contracts/post';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { note } from '../../../../ui/text.css';
import { Byline } from '../../../shared/byline';
import { ListRow } from '../../../shared/list-row';
import { Section } from '../../../shared/section';
import { trpcClient, untilAnsweredOptions } from '../../../shared/trpc';
import { RevisionDialog } from './revision-dialog';

const collapsedCount = 5;

interface RevisionsProps {
  readonly status: PostStatus;
  readonly canRestore: boolean;
  readonly onRestore: (revision: PostFields) => void;
}

function describeRevision({ wasPublished, characters }: RevisionList[number]): string {
  return `${wasPublished ? 'Published' : 'Saved'}, ${characters.toLocaleString('en-US')} characters`;
}

export function Revisions({ status: { id, version }, canRestore, onRestore }: RevisionsProps): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  const [opened, setOpened] = useState<RevisionList[number]>();
  const { data: revisions = [] } = useQuery({
    ...untilAnsweredOptions,
    // The version is in the key, so that each save reloads the list.
    queryKey: ['revisions', id, version],
    queryFn: () => trpcClient.posts.revisions.query({ id }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (revisions.length === 0) return null;
  return (
    <Section title="Revisions">
      <ol>
        {revisions.slice(0, isExpanded ? undefined : collapsedCount).map((revision, index) => (
          <ListRow
            key={revision.id}
            start={
              <div>
                <Byline time={revision.savedAt} personId={revision.personId} />
                <p className={note}>{describeRevision(revision)}</p>
              </div>
            }
            aside={
              index === 0 ? (
                <span className={note}>Current</span>
              ) : (
                <Button look="text" onClick={() => setOpened(revision)}>
                  Read
                </Button>
              )
            }
          />
        ))}
      </ol>
      {!isExpanded && revisions.length > collapsedCount && (
        <div>
          <Button look="text" onClick={() => setExpanded(true)}>{`Show All ${revisions.length}`}</Button>
        </div>
      )}
      {opened && (
        <RevisionDialog
          revision={opened}
          canRestore={canRestore}
          onRestore={onRestore}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Section>
  );
}
