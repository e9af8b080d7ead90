import { join } from 'node:path';
import { samplePng, sampleProse, writeFiles, type Save } from './sample-files';

/** Writes two published posts, a draft and a page. The images go in the subfolder `uploads`. */
export function buildGhostExport(folder: string, save?: Save): string {
  const post = {
    type: 'post',
    status: 'published',
    visibility: 'public',
    published_at: '2023-12-11T09:30:00.000Z',
  };
  const data = {
    posts: [
      {
        ...post,
        id: 'p1',
        uuid: '00000000-0000-4000-8000-000000000001',
        title: 'Sample from the editor',
        slug: 'sample-editor',
        lexical: JSON.stringify({
          root: { children: [{ type: 'paragraph', children: [{ text: sampleProse }] }] },
        }),
        html:
          `<p>${sampleProse}</p><pre><code class="language-python">print("&lt;b&gt;")</code></pre>` +
          '<figure class="kg-card"><img src="__GHOST_URL__/content/images/size/w600/2023/12/flow.png" alt="Flow">' +
          '<figcaption>A sample caption</figcaption></figure>',
      },
      {
        ...post,
        id: 'p2',
        title: 'Sample in Markdown',
        slug: 'sample-markdown',
        mobiledoc: JSON.stringify({
          cards: [
            [
              'markdown',
              { markdown: `${sampleProse}[^1]\n\n[^1]: See [this](__GHOST_URL__/sample-editor/).` },
            ],
          ],
          sections: [
            [10, 0],
            [1, 'p', []],
          ],
        }),
        html:
          `<!--kg-card-begin: markdown--><p>${sampleProse}<sup class="footnote-ref"><a href="#fn1" id="fnref1">[1]</a></sup></p>\n` +
          '<hr class="footnotes-sep">\n<section class="footnotes">\n<ol class="footnotes-list">\n' +
          '<li id="fn1" class="footnote-item"><p>See <a href="__GHOST_URL__/sample-editor/">this</a>. ' +
          '<a href="#fnref1" class="footnote-backref">&#8617;</a></p>\n</li>\n</ol>\n</section>\n<!--kg-card-end: markdown-->',
      },
      {
        ...post,
        id: 'p3',
        title: 'Sample draft',
        slug: 'sample-draft',
        status: 'draft',
        published_at: null,
        lexical: JSON.stringify({ root: { children: [{ type: 'markdown', markdown: sampleProse }] } }),
      },
      { ...post, id: 'p4', title: 'About', slug: 'about', type: 'page', html: '<p>A sample page.</p>' },
    ],
    tags: [
      { id: 't1', name: 'Web' },
      { id: 't2', name: '#internal' },
    ],
    posts_tags: [
      { post_id: 'p1', tag_id: 't1' },
      { post_id: 'p1', tag_id: 't2' },
    ],
    users: [{ id: 'u1', name: 'Sample Author', email: 'secret@example.com', password: 'secret-sample-hash' }],
    posts_authors: [{ post_id: 'p1', author_id: 'u1' }],
    api_keys: [{ id: 'k1', secret: 'secret-sample-key' }],
  };
  const json = JSON.stringify(
    { db: [{ meta: { exported_on: 1702287000000, version: '5.75.0' }, data }] },
    null,
    2,
  );
  writeFiles(folder, { 'ghost.json': json, 'uploads/2023/12/flow.png': samplePng(1) }, save);
  return join(folder, 'ghost.json');
}
