/** Ids are part of each service's URL and are stored with enquiries, so an existing one never changes. */
export const serviceIds = [
  'cloud-penetration-testing',
  'container-penetration-testing',
  'ai-ml-penetration-testing',
  'api-penetration-testing',
  'application-penetration-testing',
  'network-penetration-testing',
] as const;

export type ServiceId = (typeof serviceIds)[number];
