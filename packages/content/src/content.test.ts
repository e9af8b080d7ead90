// These tests hold for any copy, including an owner's own.
import { about } from './about';
import { blogPage } from './blog';
import { catalogue } from './catalogue';
import { contactPage, reportPage } from './forms';
import { home } from './home';
import { pentestAsAService } from './pentest-as-a-service';
import { privacy } from './privacy';
import { sampleReport } from './sample-report';
import { findSection, listSectionNames, readSection } from './sections';
import { serviceIds } from './service-ids';
import { servicePage, servicesPage } from './service-pages';
import { site } from './site';
import { terms } from './terms';
import { why } from './why';

function placeholdersIn(value: unknown): string[] {
  if (typeof value === 'string') return value.match(/\{\w+\}/g) ?? [];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(placeholdersIn) : [];
}

it('keeps each service under its own id', () => {
  expect(serviceIds.map((id) => catalogue[id].id)).toEqual(serviceIds);
});

it.each(listSectionNames({}))('gives %s defaults that its form can save', (name) => {
  const { error } = findSection(name).schema.safeParse(readSection(name, {}));
  expect(error?.issues.map(({ path, message }) => `${path.join('.')}: ${message}`)).toBeUndefined();
});

it('uses only placeholders that the site fills in', () => {
  const unknownIn = (copy: unknown, known: string[]) =>
    placeholdersIn(copy).filter((name) => !known.includes(name));

  const pages = [
    home,
    servicesPage,
    about,
    why,
    pentestAsAService,
    contactPage,
    reportPage,
    blogPage,
    sampleReport,
  ];

  expect(unknownIn([pages, servicePage, catalogue, site], ['{product}'])).toEqual([]);
  expect(unknownIn([terms, privacy], ['{product}', '{legalEmail}', '{privacyEmail}'])).toEqual([]);
});
