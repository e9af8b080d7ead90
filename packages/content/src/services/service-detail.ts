import type { Service } from '../types';

/** The copy of one service's own page. Its title and description are in the catalogue. */
export type ServiceDetail = Pick<
  Service,
  | 'metaDescription'
  | 'overview'
  | 'benefits'
  | 'scope'
  | 'clientProvides'
  | 'clientReceives'
  | 'standards'
  | 'methodology'
>;
