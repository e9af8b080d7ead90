import { loadConfig, loadReadOnlyConfig, withServices } from './context';
import { escapeControlCharacters, printEscaped } from './control-characters';

const maxProblemsShown = 20;

export function siteImport(
  path: string,
  { dryRun, force }: { dryRun?: boolean; force?: boolean },
): Promise<void> {
  return withServices(
    async ({ siteTransfer }) => {
      const { problems, changes, kept, notes } = await siteTransfer.import(path, {
        isDryRun: dryRun,
        isForced: force,
      });
      if (problems.length > 0) {
        const more =
          problems.length > maxProblemsShown ? ` There are ${problems.length - maxProblemsShown} more.` : '';
        console.error(
          escapeControlCharacters(
            `${problems.slice(0, maxProblemsShown).join('\n')}${more} Nothing was changed.`,
          ),
        );
        process.exitCode = 1;
        return;
      }
      for (const line of changes) printEscaped(line);
      for (const line of kept) printEscaped(`kept      ${line}.`);
      for (const note of notes) printEscaped(`note      ${note}`);
      if (kept.length > 0)
        console.log('What was changed on the site since the export is kept. Add --force to replace it.');
      if (changes.length === 0)
        console.log(`${kept.length > 0 ? '' : 'The site already reads like this. '}Nothing was changed.`);
      else console.log(dryRun ? 'This was a dry run. Nothing was changed.' : 'The changes are on the site.');
    },
    dryRun ? loadReadOnlyConfig() : loadConfig(),
  );
}
