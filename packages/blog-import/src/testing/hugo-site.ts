import { samplePng, sampleProse, writeFiles, type Save } from './sample-files';

/** Writes two published posts, a draft, two pages and a broken file. */
export function buildHugoSite(folder: string, save?: Save): string {
  const files = {
    'hugo.toml': `baseURL = "https://example.com/"
timeZone = "Europe/Berlin"

[permalinks.page]
posts = "/:year/:month/:slugorcontentbasename/"
`,
    'README.md': '# Sample site\n',
    'themes/sample/exampleSite/content/posts/demo.md': '---\ntitle: Theme demo\n---\n',
    'public/index.html': '<p>Built</p>',
    'static/images/flow.png': samplePng(1),
    'content/about.md': '---\ntitle: About\n---\nA sample page.\n',
    'content/posts/_index.md': '---\ntitle: Posts\n---\n',
    'content/posts/broken.md': '---\ntitle: Sample\ntags: a: b\n---\nText\n',
    'content/posts/sample-draft.md': `{\n  "title": "Sample draft",\n  "draft": true\n}\n\n${sampleProse}\n`,
    'content/posts/sample-bundle/shot.png': samplePng(2),
    'content/posts/sample-bundle/notes.md': 'A resource of the bundle.\n',
    'content/posts/sample-bundle/index.md': `+++
title = "Sample bundle"
date = 2024-02-01T00:30:00
authors = ["Sample Author", "Second Sample Author"]
+++

${sampleProse} See [the other]({{< ref "sample-overflow.md#fix" >}}).

{{< figure src="shot.png" alt="Shot" caption="A sample caption" >}}
`,
    'content/posts/sample-overflow.md': `---
title: Sample overflow in a café
date: 2023-12-11
author: Sample Author
tags: [memory, c]
categories: [Research]
aliases: [/old/overflow/]
---

${sampleProse}

![Flow](/images/flow.png)

{{< highlight c "linenos=table" >}}
strcpy(a, b);
{{< /highlight >}}

Write \`{{</* note */>}}\` for a note.

{{< chart sample >}}
`,
  };
  return writeFiles(folder, files, save);
}
