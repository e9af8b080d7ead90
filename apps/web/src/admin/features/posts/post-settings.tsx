import { TZDate } from '@date-fns/tz';
import type { FieldErrors } from '@postern/contracts/errors';
import { slugOf, type PostFields } from '@postern/contracts/post';
import type { ReactNode } from 'react';
import { useSettings } from '../../../shared/page-state';
import { Input } from '../../../ui/field';
import { note } from '../../../ui/text.css';
import { fieldPair } from '../../shared/page.css';
import { Section } from '../../shared/section';

interface PostSettingsProps {
  readonly fields: PostFields;
  readonly errors: FieldErrors;
  readonly onEdit: (changes: Partial<PostFields>) => void;
}

/** The control shows a wall-clock time, which here is the site's and not the browser's. */
function toIsoTime(wallClock: string, timeZone: string): string | null {
  const [year = 0, month = 0, day = 0, hours = 0, minutes = 0] = wallClock.split(/\D/).map(Number);
  return year < 1000
    ? null
    : new Date(new TZDate(year, month - 1, day, hours, minutes, timeZone).getTime()).toISOString();
}

/** Tags and date keep what is typed until they are given a new key. */
export function PostSettings({ fields, errors, onEdit }: PostSettingsProps): ReactNode {
  const { timeZone } = useSettings();
  const { author, tags, slug, title, publishedAt } = fields;
  return (
    <Section title="Details">
      <div className={fieldPair}>
        <Input
          label="Author"
          error={errors.author}
          value={author}
          onChange={({ target }) => onEdit({ author: target.value })}
        />
        <Input
          label="Tags"
          placeholder="web, cloud"
          defaultValue={tags.join(', ')}
          onChange={({ target }) =>
            onEdit({ tags: target.value.split(',').flatMap((tag) => tag.trim() || []) })
          }
        />
        <Input
          label="Slug"
          placeholder={slugOf(title)}
          value={slug}
          autoCapitalize="none"
          onChange={({ target }) => onEdit({ slug: target.value })}
        />
        <Input
          label="Date"
          name="publishedAt"
          error={errors.publishedAt}
          type="datetime-local"
          min="1000-01-01T00:00"
          max="9999-12-31T00:00"
          defaultValue={publishedAt ? new TZDate(publishedAt, timeZone).toISOString().slice(0, 16) : ''}
          onChange={({ target }) => onEdit({ publishedAt: toIsoTime(target.value, timeZone) })}
        />
      </div>
      <p className={note}>
        {`The date is in ${timeZone}. Leave it empty for the moment you publish, or set a later one to schedule. If the slug changes, the old address leads to the new one.`}
      </p>
    </Section>
  );
}
