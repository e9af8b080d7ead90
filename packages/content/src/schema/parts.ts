// Many sections share these parts.
import type * as z from 'zod/mini';
import { group, line, list, optional, paragraph, toggle } from './builders';

/** The type of a section's file of defaults. `sections.ts` adds its switch and its labels. */
export type Defaults<Schema extends z.ZodMiniType> = Omit<
  z.input<Schema>,
  'labels' | 'retestLabels' | 'caseLabels'
>;

export const isOn = toggle('Show this page', 'Off, the page is not found, and every link to it is gone.');

export const meta = group(
  'In search results',
  {
    title: line('Search title', 'The firm’s name is added after it.'),
    description: paragraph('Search description', 'Search engines show about 160 characters.', 300),
  },
  'Link previews and the browser’s tab show this too.',
);

export const title = line('Heading', 'The largest text on the page.');
export const lead = paragraph('Introduction', 'One or two sentences under the heading.');

/** The top of most pages. */
export const opening = { title, lead };

export const sectionTitle = line('Heading', 'A few words.');

/** The heading of a numbered section, and the text beside it. */
export const sectionOpening = {
  title: sectionTitle,
  lead: optional(paragraph('Introduction', 'It stands beside the heading.')),
};

export const pointShape = {
  title: line('Title', 'A few words.'),
  description: paragraph('Text', 'One to three sentences.'),
};

export const point = group('Point', pointShape);

export const emptyListHint = 'With none, this part is left out.';

export const points = list('Points', emptyListHint, point);
export const steps = list('Steps', emptyListHint, group('Step', pointShape));

export const facts = list(
  'Figures',
  emptyListHint,
  group('Figure', {
    value: line('Value', 'A number or a short word, set large.', 10),
    label: line('What it measures', 'A few words.', 60),
  }),
  8,
);

export const closing = group('Closing band', pointShape, 'The call to action at the end of the page.');
