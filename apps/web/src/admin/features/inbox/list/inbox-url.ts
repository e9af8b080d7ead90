import { onlyFilters, type InboxQuery } from '@postern/contracts/inbox';
import { maxLength } from '@postern/contracts/limits';
import { enquiryStatuses, folders, reportStatuses } from '@postern/contracts/workflow';
import { parsePipelineFilter } from '../../../shared/pipeline-filter-url';
import { oneOf } from '../../../shared/use-url-state';

export const messageKinds = ['enquiry', 'report'] as const;
const statuses = [...enquiryStatuses, ...reportStatuses];

/** Reads the list's filters from the URL. If it names no folder, a filtered list covers all folders and any other shows Open. */
export function parseInboxQuery(parameters: URLSearchParams): InboxQuery {
  const filters = {
    cohort: parsePipelineFilter(parameters),
    search: parameters.get('q')?.trim().slice(0, maxLength.email) || undefined,
    status: oneOf(statuses, parameters.get('show')),
    only: oneOf(onlyFilters, parameters.get('only')),
    assigneeId: Number(/^person-(\d{1,9})$/.exec(parameters.get('only') ?? '')?.[1]) || undefined,
  };
  const defaultFolder = Object.values(filters).some(Boolean) ? 'all' : 'open';
  const folder = parameters.get('folder') ?? defaultFolder;
  return { ...filters, kind: oneOf(messageKinds, parameters.get('show')), folder: oneOf(folders, folder) };
}
