import type { InboxQuery, InboxSummary } from '@postern/contracts/inbox';
import { maxLength } from '@postern/contracts/limits';
import { enquiryStatuses, folders, reportStatuses, statusesByKind } from '@postern/contracts/workflow';
import type { ReactNode } from 'react';
import { stack } from '../../../ui/layout.css';
import { Badge } from '../../shared/badge';
import { capitalize } from '../../shared/format';
import { LinkTabs } from '../../shared/link-tabs';
import { parsePipelineFilter } from '../../shared/pipeline-filter-url';
import { SearchBox } from '../../shared/search-box';
import { oneOf, useUrlState } from '../../shared/use-url-state';
import * as styles from './inbox.css';

const kinds = ['enquiry', 'report'] as const;
const kindLabels = { enquiry: 'Inquiries', report: 'Reports' };
const statuses = [...enquiryStatuses, ...reportStatuses];

/** The Open folder, unless the URL names another or narrows the list, which then looks in all of them. */
export function parseInboxQuery(parameters: URLSearchParams): InboxQuery {
  const filters = {
    cohort: parsePipelineFilter(parameters),
    search: parameters.get('q')?.trim().slice(0, maxLength.email) || undefined,
    status: oneOf(statuses, parameters.get('show')),
    only: oneOf(['unread', 'due'], parameters.get('only')),
  };
  const folder = parameters.get('folder') ?? (Object.values(filters).some(Boolean) ? 'all' : 'open');
  return { ...filters, kind: oneOf(kinds, parameters.get('show')), folder: oneOf(folders, folder) };
}

export function Filters({ summary }: { summary: InboxSummary | undefined }): ReactNode {
  const [parameters, updateUrl] = useUrlState();
  const query = parseInboxQuery(parameters);
  return (
    <div className={stack.normal}>
      <LinkTabs
        label="Folders"
        parameter="folder"
        values={[...folders, 'all']}
        current={query.folder ?? 'all'}
        badge={(folder) => folder !== 'all' && <Badge count={summary?.unread[folder]} meaning="unread" />}
      />
      <div role="search" className={styles.filters}>
        <SearchBox
          label="Search messages and notes"
          value={parameters.get('q') ?? ''}
          onSearch={(q) => updateUrl({ q, folder: undefined })}
          className={`${styles.filter} ${styles.search}`}
        />
        <select
          aria-label="Kind or status"
          value={query.status ?? query.kind ?? ''}
          onChange={({ target }) => updateUrl({ show: target.value || undefined })}
          className={styles.filter}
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
          value={query.only ?? ''}
          onChange={({ target }) => updateUrl({ only: target.value || undefined })}
          className={styles.filter}
        >
          <option value="">Everything</option>
          <option value="unread">Unread</option>
          <option value="due">Follow-up due</option>
        </select>
      </div>
    </div>
  );
}
