import { loadReadOnlyConfig, withServices } from './context';
import { printEscaped } from './control-characters';

export function postsExport(folder: string): Promise<void> {
  return withServices(async ({ exporter }) => {
    const { posts, images, withChanges } = await exporter.writeTo(folder);
    for (const title of withChanges)
      printEscaped(`"${title}" is exported as it is published, without the edits that wait for Update.`);
    console.log(`Wrote to ${folder}. Posts: ${posts}. Images: ${images}.`);
  }, loadReadOnlyConfig());
}
