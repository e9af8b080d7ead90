import { samplePng, sampleProse, writeFiles, type Save } from './sample-files';

/** Writes two published posts, one of them a page bundle. */
export function buildMarkdownFolder(folder: string, save?: Save): string {
  const files = {
    'README.md': '# Sample notes\n',
    '2023-12-11-sample-note.md': `# Sample note\n\n${sampleProse}\n`,
    'sample-bundle/shot.png': samplePng(2),
    'sample-bundle/index.md': `---
title: Sample bundle
date: March 5, 2024
author: Sample Author
tags: web, cloud
url: /notes/bundle/
---

${sampleProse}

![Shot](shot.png)
`,
  };
  return writeFiles(folder, files, save);
}
