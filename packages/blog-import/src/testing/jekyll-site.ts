import { samplePng, sampleProse, writeFiles, type Save } from './sample-files';

/** Writes two published posts, a draft and a page. */
export function buildJekyllSite(folder: string, save?: Save): string {
  const files = {
    '_config.yml': 'url: https://example.com\nbaseurl: /lab\npermalink: pretty\n',
    '_data/authors.yml': 'sample:\n  name: Sample Author\n',
    'README.md': '# Sample site\n',
    'about.md': '---\ntitle: About\n---\nA sample page.\n',
    '_site/2023/index.html': '<p>Built</p>',
    'node_modules/sample/_posts/2020-01-01-demo.md': 'Demo',
    'assets/flow.png': samplePng(1),
    '_drafts/sample-draft.md': `---\ntitle: Sample draft\n---\n${sampleProse}\n`,
    '_posts/2023-12-11-sample-injection.markdown': `---
title: Sample injection
author: sample
categories: web research
tags: ssti, template engines
redirect_from: /old-injection/
---

${sampleProse} Try {% raw %}{{ x }}{% endraw %}.

{% highlight c linenos %}
puts("{% raw %}{{ y }}{% endraw %}");
{% endhighlight %}

![Flow]({{ '/assets/flow.png' | relative_url }})

[Next]({{ site.baseurl }}{% post_url 2024-01-05-sample-html %})

{% include note.html %}
`,
    '_posts/2024-01-05-sample-html.html': `---
title: Sample in HTML
date: 2024-01-05 10:00:00 +0100
permalink: /notes/:title.html
---
<p>${sampleProse} It quotes &lt;script&gt;.</p>
{% highlight html %}
<b>bold</b>
{% endhighlight %}
`,
  };
  return writeFiles(folder, files, save);
}
