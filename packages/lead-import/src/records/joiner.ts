import type { ImportedContact } from '@postern/contracts/lead-import';
import { pause } from '../pause';
import type { Place, Remarks } from '../remarks';
import type { DealReader } from './deals';
import { Directory } from './directory';
import { readCompanies, readPeople, type PersonMention } from './mentions';
import type { RowReader } from './row-reader';

interface People {
  readonly mentions: readonly PersonMention[];
  readonly client: ImportedContact['client'];
  readonly place: Place;
}

/** Takes each row apart into a company, its people and a deal, and links them. */
export class Joiner {
  readonly directory: Directory;
  private readonly peopleOfCompanies: People[] = [];

  constructor(private readonly remarks: Remarks) {
    this.directory = new Directory(remarks);
  }

  readRow(row: RowReader, deals: DealReader): void {
    const { place, layout } = row;
    if (layout.format === 'pipedrive' && row.line('status')?.toLowerCase() === 'deleted')
      return row.notice('This deal was deleted in Pipedrive, so it is left out');
    const companies = readCompanies(row);
    const mentions = readPeople(row);
    const [client = null, ...others] = companies.map((company) => this.directory.addCompany(company, place));
    if (others.some((other) => other !== client))
      row.notice('This row has several companies, and belongs to the first');

    // A CRM's blank record has only an id, and is left out with a notice.
    if (layout.kind === 'companies') {
      if (!companies[0]) row.refuse('This row names no company');
      if (mentions[0]) this.peopleOfCompanies.push({ mentions, client, place });
      return;
    }
    const people = this.addPeople({ mentions, client, place }, layout.kind === 'contacts');
    const party = companies[0]?.name || mentions[0]?.name || (mentions[0]?.emails[0] ?? '');
    if (layout.kind === 'deals') deals.read(party, { people, client: client ?? people[0]?.client ?? null });
    else if (!companies[0] && !mentions[0]) row.refuse('This row has no name, address or phone number');
  }

  /** Call this after the contacts have been read, since a company's row may point at them. */
  async addPeopleOfCompanies(): Promise<void> {
    for (const people of this.peopleOfCompanies.splice(0)) {
      this.addPeople(people, false);
      await pause();
    }
  }

  private addPeople({ mentions, client, place }: People, isListed: boolean): ImportedContact[] {
    const found = mentions.map((person) => this.directory.addPerson(person, client, place, isListed));
    const people = [...new Set(found.filter((person) => person !== undefined))];
    if (found.includes(undefined) && people.length < mentions.filter(({ id }) => id).length)
      this.remarks.notice(place, 'A person is given only by an ID that is in no file, so they are left out');
    return people;
  }
}
