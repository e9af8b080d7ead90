import { join } from 'node:path';
import { samplePng, sampleProse, writeFiles, type Save } from './sample-files';

interface Item {
  readonly title: string;
  readonly content: string;
  readonly status?: string;
  readonly type?: string;
  readonly more?: string;
}

function item({ title, content, status = 'publish', type = 'post', more = '' }: Item, index: number): string {
  const slug = title.toLowerCase().replace(/\W+/g, '-');
  return `<item>
  <title><![CDATA[${title}]]></title>
  <link>https://example.com/${status === 'publish' ? `${type === 'page' ? '' : '2023/12/'}${slug}/` : `?p=${index + 1}`}</link>
  <dc:creator><![CDATA[sample]]></dc:creator>
  <guid isPermaLink="false">https://example.com/?p=${index + 1}</guid>
  <content:encoded><![CDATA[${content}]]></content:encoded>
  <wp:post_id>${index + 1}</wp:post_id>
  <wp:post_date>2023-12-11 10:30:00</wp:post_date>
  <wp:post_date_gmt>${status === 'draft' ? '0000-00-00 00:00:00' : '2023-12-11 09:30:00'}</wp:post_date_gmt>
  <wp:post_name>${slug}</wp:post_name>
  <wp:status>${status}</wp:status>
  <wp:post_type>${type}</wp:post_type>
  ${more}
</item>`;
}

export function wxrOf(items: readonly Item[]): string {
  return `<?xml version="1.0" encoding="UTF-8" ?>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"
  xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:wp="http://wordpress.org/export/1.2/">
<channel>
<title>Sample blog</title>
<link>https://example.com</link>
<wp:wxr_version>1.2</wp:wxr_version>
<wp:base_blog_url>https://example.com</wp:base_blog_url>
<wp:author>
  <wp:author_login>sample</wp:author_login>
  <wp:author_display_name>Sample Author</wp:author_display_name>
</wp:author>
${items.map(item).join('\n')}
</channel>
</rss>
`;
}

/** Writes two published posts, a draft and a page. The images go in the subfolder `uploads`. */
export function buildWordPressExport(folder: string, save?: Save): string {
  const xml = wxrOf([
    {
      title: 'Sample classic',
      content: `${sampleProse}

It quotes &lt;script&gt;alert(1)&lt;/script&gt; in a café.

[caption id="attachment_5" width="300"]<img src="https://example.com/wp-content/uploads/2023/12/flow-300x200.png" alt="Flow" /> A sample caption[/caption]

[sourcecode language="c"]
#include <stdio.h>

int a[1];
[/sourcecode]`,
      more: `<category domain="category" nicename="r-d"><![CDATA[R&amp;D]]></category>
  <category domain="post_tag" nicename="web"><![CDATA[web]]></category>
  <wp:postmeta><wp:meta_key>_wp_old_slug</wp:meta_key><wp:meta_value>first-name</wp:meta_value></wp:postmeta>`,
    },
    {
      title: 'Sample blocks',
      content: `<!-- wp:paragraph -->
<p>${sampleProse}</p>
<!-- /wp:paragraph -->

<!-- wp:code {"language":"bash"} -->
<pre class="wp-block-code"><code>id | tee out</code></pre>
<!-- /wp:code -->

<!-- wp:table -->
<figure><table><tbody><tr><td>Input</td><td>Result</td></tr><tr><td><code>a|b</code></td><td></td></tr></tbody></table></figure>
<!-- /wp:table -->`,
    },
    { title: 'Sample draft', content: sampleProse, status: 'draft' },
    { title: 'About', content: 'A sample page.', type: 'page' },
    { title: 'Flow', content: '', type: 'attachment', status: 'inherit' },
  ]);
  writeFiles(folder, { 'wordpress.xml': xml, 'uploads/2023/12/flow.png': samplePng(1) }, save);
  return join(folder, 'wordpress.xml');
}
