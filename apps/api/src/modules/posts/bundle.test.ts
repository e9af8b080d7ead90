import { build } from 'esbuild';
import { bundleOptions } from '../../../scripts/bundle';

let metafile;

beforeAll(async () => {
  ({ metafile } = await build({
    ...bundleOptions('src/cli/postern.ts', 'dist'),
    write: false,
    metafile: true,
  }));
});

/** Lists the chunks and libraries that Node loads together with a chunk. */
function listStaticImports(chunk, found = new Set()) {
  for (const { path, kind } of metafile.outputs[chunk]?.imports ?? []) {
    if (kind !== 'import-statement' || found.has(path)) continue;
    found.add(path);
    listStaticImports(path, found);
  }
  return [...found];
}

test('the libraries of the renderer and the importers stay outside the bundle', () => {
  expect(Object.keys(metafile.inputs).filter((file) => file.includes('node_modules'))).toEqual([]);
});

test('the posts module loads neither the highlighter nor the importers until they are used', () => {
  const chunks = Object.keys(metafile.outputs);
  const chunkWith = (file) => chunks.find((chunk) => file in metafile.outputs[chunk].inputs);
  const librariesOf = (file) =>
    listStaticImports(chunkWith(file)).filter((path) => /^(highlight\.js|markdown-it|turndown)/.test(path));

  expect(librariesOf('src/modules/posts/module.ts')).toEqual([]);
  expect(librariesOf('../../packages/markdown/src/render.ts')).toContain('highlight.js/lib/core');
  expect(librariesOf('../../packages/blog-import/src/open-source.ts')).toContain('turndown');
});
