import {
  filterNames,
  grains,
  rangeNames,
  toCountedValue,
  type DashboardQuery,
  type FilterName,
} from '@postern/contracts/dashboard';
import { oneOf } from '../../../shared/use-url-state';

export const filterLabels: Readonly<Record<FilterName, string>> = {
  page: 'Page',
  entry: 'Entry page',
  source: 'Source',
  campaign: 'Campaign',
  country: 'Country',
  device: 'Device',
  browser: 'Browser',
};

export function parseDashboardQuery(parameters: URLSearchParams): DashboardQuery {
  const getParameter = (name: string): string | undefined => parameters.get(name) ?? undefined;
  const range = oneOf(rangeNames, parameters.get('range')) ?? '30d';
  return {
    range,
    ...(range === 'custom' && { from: getParameter('from'), to: getParameter('to') }),
    grain: oneOf(grains, parameters.get('by')),
    filters: Object.fromEntries(
      filterNames
        .filter((name) => parameters.has(name))
        .map((name) => [name, toCountedValue(name, getParameter(name) ?? '')]),
    ),
  };
}
