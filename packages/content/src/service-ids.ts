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

/** A service's page shows the newest posts and publications that have one of its tags. */
export const serviceTags: Readonly<Partial<Record<string, readonly string[]>>> = {
  'cloud-penetration-testing': ['cloud'],
  'container-penetration-testing': ['containers', 'kubernetes'],
  'ai-ml-penetration-testing': ['ai'],
  'api-penetration-testing': ['api'],
  'application-penetration-testing': ['web', 'mobile'],
  'network-penetration-testing': ['network'],
};
