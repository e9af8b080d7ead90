import type { Finding } from '@postern/content/types';
import { tag } from '../../../ui/tag.css';

export const severityTags: Record<Finding['severity'], string> = {
  Critical: tag.danger,
  High: tag.severe,
  Medium: tag.caution,
  Low: tag.calm,
};
