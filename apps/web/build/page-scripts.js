/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */

/**
 * Gives the file names of a chunk and of every chunk that it imports, directly or not.
 * @param {Chunk} chunk
 * @param {Chunk[]} chunks
 * @returns {Set<string>}
 */
function withImports(chunk, chunks) {
  const names = new Set([chunk.fileName]);
  // The loop also visits the names that it adds.
  for (const name of names) {
    const imports = chunks.find(({ fileName }) => fileName === name)?.imports ?? [];
    for (const imported of imports) names.add(imported);
  }
  return names;
}

/**
 * Lists the scripts that the browser must download before it can import each file, beyond those of the start-up.
 * @param {Chunk[]} chunks
 * @param {Chunk[]} startUp
 * @param {RegExp} pattern matches the path of such a file, and captures its name
 * @returns {import('../src/shared/page-scripts').PageScripts}
 */
function listOwnScripts(chunks, startUp, pattern) {
  const alwaysLoaded = new Set(startUp.flatMap((chunk) => [...withImports(chunk, chunks)]));

  /** @type {Record<string, string[]>} */
  const pageScripts = {};
  for (const chunk of chunks) {
    const pageName = pattern.exec(chunk.facadeModuleId ?? '')?.[1];
    if (!pageName) continue;
    const ownFiles = [...withImports(chunk, chunks)].filter((name) => !alwaysLoaded.has(name));
    pageScripts[pageName] = ownFiles.map((name) => `/${name}`);
  }
  return pageScripts;
}

/**
 * Lists the scripts of each file in `src/site/pages`.
 * @param {Chunk[]} chunks
 * @returns {import('../src/shared/page-scripts').PageScripts}
 */
export function listPageScripts(chunks) {
  const startUp = chunks.filter(({ facadeModuleId }) =>
    /\/site\/(main|hydrate)\.tsx$/.test(facadeModuleId ?? ''),
  );
  return listOwnScripts(chunks, startUp, /\/site\/pages\/([\w-]+)\.tsx$/);
}

/**
 * Lists the scripts that the admin's entry imports, and those of its screens. Libraries that a screen loads later are in neither.
 * @param {Chunk[]} chunks
 * @returns {Pick<import('../src/site/assets').AppAssets, 'preloads' | 'pageScripts'>}
 */
export function listAdminScripts(chunks) {
  const startUp = chunks.filter(({ isEntry }) => isEntry);
  return {
    preloads: startUp.flatMap((chunk) => [...withImports(chunk, chunks)].slice(1).map((name) => `/${name}`)),
    pageScripts: listOwnScripts(chunks, startUp, /\/admin\/features\/(.+)\.tsx?$/),
  };
}
