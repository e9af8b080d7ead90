import { readBlog } from '../testing/read-blog';
import { writeFiles } from '../testing/sample-files';
import { temporaryFolder } from '../testing/temporary-folder';

const read = async (text: string, name = 'a.md') =>
  (await readBlog(writeFiles(temporaryFolder(), { [name]: text }))).posts[0];

test.each([
  ['a.md', '---\ntitle: 1.10\ndate: 2023-12-11\nauthor: Sample\ntags: a, b\n---\nText'],
  [
    'a.md',
    '---\nTitle: "1.10"\nDATE: 11 Dec 2023\nAuthors:\n  - name: Sample\nTags:\n  - a\n  - b\n---\nText',
  ],
  ['a.md', '+++\ntitle = "1.10"\ndate = 2023-12-11\nauthors = ["Sample"]\ntags = ["a", "b"]\n+++\nText'],
  [
    'a.md',
    '{"title": "1.10", "date": "2023/12/11", "author": "Sample", "tags": "a", "categories": ["b", "A"]}\nText',
  ],
  ['2023-12-11-a.md', '---\nauthor: Sample\ntags: [a, b]\n---\n# 1.10\n\nText'],
])('%s holding %j is the same post', async (name, text) => {
  expect(await read(text, name)).toMatchObject({
    title: '1.10',
    slug: 'a',
    author: 'Sample',
    tags: ['a', 'b'],
    publishedAt: new Date('2023-12-11T05:00Z'),
    content: 'Text',
    isDraft: false,
  });
});

test.each([
  ['December 13th, 2023', '2023-12-13T05:00Z'],
  ['13.12.2023', '2023-12-13T05:00Z'],
  ['12/13/2023 2:30 PM', '2023-12-13T19:30Z'],
  ['20231213', '2023-12-13T05:00Z'],
  ['2023-07-01 12:00', '2023-07-01T16:00Z'],
  ['2023-12-13T10:00:00.5+05:30', '2023-12-13T04:30:00.500Z'],
  ['2023-12-13 10:00:00 -0800 PST', '2023-12-13T18:00Z'],
  ['Wed, 13 Dec 2023 10:00:00 GMT', '2023-12-13T10:00Z'],
  ['Wed Dec 13 10:00:00 UTC 2023', '2023-12-13T10:00Z'],
  ['2099-01-01T00:00:00Z', '2099-01-01T00:00Z'],
])('the date %s is %s', async (date, instant) => {
  expect(await read(`---\ndate: ${date}\n---\nText`)).toMatchObject({
    publishedAt: new Date(instant),
    isDraft: false,
  });
});

test.each(['01/02/2024', '2023-02-30', 'soon', '2023-12-11 25:00'])(
  'the date %s is never guessed',
  async (date) => {
    expect(await read(`---\ntitle: a\ndate: ${date}\n---\nText`)).toMatchObject({
      publishedAt: undefined,
      isDraft: true,
      remarks: [{ line: 3, message: expect.stringContaining(date) }],
    });
  },
);

test.each([
  'draft: true',
  'Draft: "Yes"',
  'draft: maybe',
  'published: false',
  'private: true',
  'password: a',
])('a post with %s is a draft', async (field) => {
  expect(await read(`---\n${field}\n---\nText`)).toMatchObject({ isDraft: true });
});
