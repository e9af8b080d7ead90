import { TZDate } from '@date-fns/tz';
import { blogPaths } from '@postern/contracts/blog-paths';
import type { FieldErrors } from '@postern/contracts/errors';
import { chooseSlug, maxDescriptionLength, type PostFields } from '@postern/contracts/post';
import type { ReactNode } from 'react';
import { useSettings } from '../../../../shared/page-state';
import { classes } from '../../../../ui/classes';
import { Input, TextArea } from '../../../../ui/field';
import { note } from '../../../../ui/text.css';
import { fieldPair } from '../../../shared/page.css';
import { Section } from '../../../shared/section';
import { address } from '../post/editor.css';

/** A page's settings take these too. */
export interface PostSettingsProps {
  readonly postId: number;
  readonly fields: PostFields;
  readonly errors: FieldErrors;
  readonly onEdit: (changes: Partial<PostFields>) => void;
}

/** The date input holds a local time, which is read in the site's time zone and not the browser's. */
function toIsoTime(inputValue: string, timeZone: string): string | null {
  const [year = 0, month = 0, day = 0, hours = 0, minutes = 0] = inputValue.split(/\D/).map(Number);
  // The year has fewer than four digits while the input is empty or the year is being typed.
  if (year < 1000) return null;
  const time = new TZDate(year, month - 1, day, hours, minutes, timeZone);
  return new Date(time.getTime()).toISOString();
}

function toInputValue(isoTime: string, timeZone: string): string {
  return new TZDate(isoTime, timeZone).toISOString().slice(0, 'YYYY-MM-DDTHH:MM'.length);
}

function parseTags(inputValue: string): string[] {
  return inputValue
    .split(',')
    .map((tag) => tag.trim())
    .filter(Boolean);
}

/** The Tags and Date inputs are uncontrolled, so that they keep partly typed text. A new `key` resets them. */
export function PostSettings({ postId, fields, errors, onEdit }: PostSettingsProps): ReactNode {
  const { timeZone } = useSettings();
  const { description = '', author, tags, slug, title, publishedAt } = fields;
  const chosenSlug = slug || title ? chooseSlug(postId, fields) : '';
  return (
    <Section title="Details">
      <TextArea
        label="Description"
        hint="Lists and link previews show it. If empty, they show the post’s opening."
        rows={4}
        maxLength={maxDescriptionLength}
        value={description}
        onChange={({ target }) => onEdit({ description: target.value })}
      />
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
          onChange={({ target }) => onEdit({ tags: parseTags(target.value) })}
        />
        <Input
          label="Slug"
          name="slug"
          placeholder={chosenSlug}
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
          defaultValue={publishedAt ? toInputValue(publishedAt, timeZone) : ''}
          onChange={({ target }) => onEdit({ publishedAt: toIsoTime(target.value, timeZone) })}
        />
      </div>
      <p className={note}>
        {`The date is in ${timeZone}. Leave it empty for the moment you publish, or set a later one to schedule.`}
      </p>
      {chosenSlug && (
        <p className={classes(note, address)}>
          {`Publishing puts the post at ${blogPaths.list}/${chosenSlug}. If that changes, the old address leads to the new one.`}
        </p>
      )}
    </Section>
  );
}
