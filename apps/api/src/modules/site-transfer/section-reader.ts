import { listChanges } from '@postern/content/changes';
import type { GroupField, Value, Values } from '@postern/content/field';
import { applyPatch, findTexts, type Path } from '@postern/content/patch';
import { listServiceIds, readSection, type Patches } from '@postern/content/sections';
import type { Config } from '../../platform/config';
import { checkSection, requireSection } from '../copy/section-store.service';
import { readTable } from './csv-file';
import type { ImageLoader } from './image-loader';
import { FileProblem, type Problems } from './problems';
import { listTables, mergeItems, readItem } from './tables';
import { readYaml } from './yaml-file';

/** Holds what one file says of a section. */
interface SectionFile {
  readonly file: string;
  readonly values: Values;
  lineOf(path: Path): number | undefined;
}

export interface ChangedSection {
  readonly name: string;
  readonly value: Values;
  readonly changeCount: number;
}

function setAt(value: Value | undefined, [step, ...rest]: Path, text: string): Value {
  if (step === undefined) return text;
  if (typeof step === 'number')
    return (value as Value[]).with(step, setAt((value as Value[])[step], rest, text));
  return { ...(value as Values), [step]: setAt((value as Values)[step], rest, text) };
}

/** Gathers an import's YAML and CSV files by section, and works out what they change. */
export class SectionReader {
  private readonly filesBySection = new Map<string, SectionFile[]>();

  constructor(
    private readonly patches: Patches,
    private readonly overrides: Config['brand'],
    private readonly problems: Problems,
    private readonly notes: string[],
  ) {}

  addYaml(name: string, file: string, text: string): void {
    const { field } = requireSection(name);
    // A section's list that has a CSV file is not read from its YAML file as well.
    const fields = Object.entries(field.fields).filter(
      ([fieldName]) => !(name in listTables && fieldName === name),
    );
    const read = readYaml(text, { ...field, fields: Object.fromEntries(fields) } satisfies GroupField);
    // An export writes the environment's settings, which must not come back as the owner's.
    const isOverride = (fieldName: string, value: unknown): boolean =>
      name === 'brand' && this.overrides[fieldName as keyof Config['brand']] === value;
    const own = Object.entries(read.values).filter(([fieldName, value]) => !isOverride(fieldName, value));
    for (const [fieldName] of name === 'brand' ? own : []) {
      if (fieldName in this.overrides)
        this.notes.push(`${file}: "${fieldName}" is stored, but a setting in the environment wins over it.`);
    }
    this.add(name, { ...read, file, values: Object.fromEntries(own) });
  }

  addTable(name: keyof typeof listTables, file: string, text: string): void {
    const { rows, ignoredColumns } = readTable<string>(text, listTables[name]);
    if (ignoredColumns.length > 0)
      this.notes.push(`${file}: these columns are ignored: ${ignoredColumns.join(', ')}.`);
    const merged = mergeItems(
      listTables[name],
      readSection(name, this.patches)[name] as Values[],
      rows.map(readItem),
    );
    const unnamed = merged.length - rows.length;
    if (unnamed > 0)
      this.notes.push(
        `${file}: the site keeps ${unnamed} more that the file does not name. Remove them in the admin.`,
      );
    const lineOf = ([, index]: Path): number | undefined => rows[merged[Number(index)]?.row ?? -1]?.line;
    this.add(name, { file, values: { [name]: merged.map(({ item }) => item) }, lineOf });
  }

  /** Gives the patches as they would be with the services that the files add. */
  withAddedServices(): Patches {
    return {
      ...Object.fromEntries([...this.filesBySection.keys()].map((name) => [name, {}])),
      ...this.patches,
    };
  }

  /** Services come first, because the other sections may name them. */
  async findChanged(imageLoader: ImageLoader): Promise<ChangedSection[]> {
    const changed = [];
    const patches = this.withAddedServices();
    for (const [name, files] of [...this.filesBySection].sort(
      ([one], [other]) => Number(other.includes('/')) - Number(one.includes('/')),
    )) {
      const { field } = requireSection(name);
      const report = (path: Path, message: string): void => {
        const source = files.find(({ values }) => String(path[0]) in values) ?? files[0];
        this.problems.add(source?.file ?? name, source?.lineOf(path) ?? 1, message);
      };
      const before = readSection(name, patches);
      const oldImages = findTexts(field, before, 'image').map(({ text }) => text);
      let value = files.reduce<Value>((result, { values }) => applyPatch(field, result, values), before);
      for (const { path, text } of findTexts(field, value, 'image').filter(
        (image) => !oldImages.includes(image.text),
      )) {
        const loaded = await imageLoader.load(text, true).catch((error: unknown) => {
          if (!(error instanceof FileProblem)) throw error;
          report(path, error.message);
        });
        value = setAt(value, path, loaded ?? '');
      }
      const checked = checkSection(name, value as Values, {
        serviceIds: listServiceIds(patches),
        hasImage: () => true,
      });
      if ('problems' in checked) {
        for (const { path, message } of checked.problems) report(path, message);
        continue;
      }
      // A service that the order does not name comes last, so leaving it out changes nothing.
      const after =
        name === 'services' ? readSection(name, { ...patches, services: checked.value }) : checked.value;
      const changeCount = listChanges(field, before, after).length;
      if (changeCount > 0) changed.push({ name, value: after, changeCount });
    }
    return changed;
  }

  private add(name: string, added: SectionFile): void {
    const earlier = this.filesBySection.get(name) ?? [];
    const twin = earlier.find(({ values }) => Object.keys(values).some((field) => field in added.values));
    if (twin) throw new FileProblem(`${twin.file} is for the same section. Keep one of the two`, 0);
    this.filesBySection.set(name, [...earlier, added]);
  }
}
