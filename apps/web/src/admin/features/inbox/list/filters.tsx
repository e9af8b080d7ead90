import type { InboxSummary } from '@postern/contracts/inbox';
import { permissionByKind } from '@postern/contracts/team';
import { folders, statusesByKind } from '@postern/contracts/workflow';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { Badge } from '../../../shared/badge';
import { capitalize } from '../../../shared/format';
import { LinkTabs } from '../../../shared/link-tabs';
import { SearchBox } from '../../../shared/search-box';
import { useHasTeam, useMe } from '../../../shared/use-me';
import { useUrlState } from '../../../shared/use-url-state';
import { messageKinds, parseInboxQuery } from './inbox-url';
import { filter } from '../message/inbox.css';
import * as styles from './list.css';

const kindLabels = { enquiry: 'Inquiries', report: 'Flaw reports' };

export function Filters({ summary }: { summary: InboxSummary | undefined }): ReactNode {
  const [parameters, updateUrl] = useUrlState();
  const query = parseInboxQuery(parameters);
  const hasTeam = useHasTeam();
  const { id: myId, permissions, people } = useMe();
  const colleagues = people.filter(
    (person) => person.id !== myId && person.permissions.includes('inquiries'),
  );
  const kinds = messageKinds.filter((kind) => permissions.includes(permissionByKind[kind]));
  const folder = query.folder ?? 'all';
  const [wasAskedFor, setWasAskedFor] = useState(false);
  const isFiltered = !!(query.status ?? query.kind ?? query.only ?? query.assigneeId);
  return (
    <div>
      <LinkTabs
        label="Folders"
        parameter="folder"
        values={[...folders.filter((name) => name !== 'other' || permissions.includes('otherMail')), 'all']}
        current={folder}
        badge={(tab) => tab !== 'all' && <Badge count={summary?.unread[tab]} meaning="unread" />}
      />
      <div role="search" className={styles.filters}>
        <SearchBox
          label="Search messages"
          value={parameters.get('q') ?? ''}
          onSearch={(q) => updateUrl({ q, folder })}
          className={filter}
        />
        <Button
          look="secondary"
          isCompact
          aria-expanded={wasAskedFor || isFiltered}
          disabled={isFiltered}
          onClick={() => setWasAskedFor(!wasAskedFor)}
          className={styles.filtersButton}
        >
          Filter
        </Button>
        <div className={styles.selects}>
          <select
            aria-label="Kind or status"
            value={query.status ?? query.kind ?? ''}
            onChange={({ target }) => updateUrl({ show: target.value || undefined })}
            className={filter}
          >
            <option value="">Any status</option>
            {kinds.map((kind) => (
              <optgroup key={kind} label={kindLabels[kind]}>
                <option value={kind}>All {kindLabels[kind].toLowerCase()}</option>
                {statusesByKind[kind].map((status) => (
                  <option key={status} value={status}>
                    {capitalize(status)}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
          <select
            aria-label="Show only"
            value={query.assigneeId ? `person-${query.assigneeId}` : (query.only ?? '')}
            onChange={({ target }) => updateUrl({ only: target.value || undefined })}
            className={filter}
          >
            <option value="">Everything</option>
            <option value="unread">Unread</option>
            <option value="due">Task due</option>
            {hasTeam && <option value="mine">Mine</option>}
            {hasTeam && <option value="unassigned">Unassigned</option>}
            {colleagues.map(({ id, name }) => (
              <option key={id} value={`person-${id}`}>{`Assigned to ${name}`}</option>
            ))}
          </select>
        </div>
      </div>
    </div>
  );
}
