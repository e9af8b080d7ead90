import { catalogue } from '@postern/content/catalogue';
import { serviceDetails } from '@postern/content/service-details';
import { isServiceId, type ServiceId } from '@postern/content/service-ids';
import { servicePage } from '@postern/content/service-pages';
import type { ServiceDetail } from '@postern/content/services/service-detail';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { ButtonLink } from '../../ui/button';
import * as text from '../../ui/text.css';
import { ClosingSection } from '../features/layout/closing-section';
import { Hero } from '../features/layout/hero';
import { Bullets, Columns, NumberedSteps, Rows } from '../features/layout/points';
import { list, point } from '../features/layout/points.css';
import { Section } from '../features/layout/section';
import { sheet, sheetBody, sheetHead } from '../features/layout/sheet.css';
import { Technologies } from '../features/services/technologies';
import type { Page } from '../page';
import * as styles from './service.css';

function serviceIdFromPath(path: string): ServiceId {
  const id = path.slice('/services/'.length);
  if (!isServiceId(id)) throw new Error(`No service lives at ${path}`);
  return id;
}

function Breadcrumb({ title }: { title: string }): ReactNode {
  return (
    <nav aria-label="Breadcrumb">
      <ol className={styles.breadcrumb}>
        <li>
          <Link to="/services" className={styles.crumb}>
            Services
          </Link>
        </li>
        <li aria-current="page" className={styles.currentCrumb}>
          <ChevronRight size={12} />
          {title}
        </li>
      </ol>
    </nav>
  );
}

function Standards({ standards }: Pick<ServiceDetail, 'standards'>): ReactNode {
  return (
    <div className={sheet}>
      <div className={sheetHead}>
        <h2 className={text.label}>Tested against</h2>
      </div>
      <dl className={sheetBody}>
        {standards.map(({ name, use }) => (
          <div key={name} className={styles.standard}>
            <dt className={text.subtitle}>{name}</dt>
            <dd className={text.note}>{use}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Service(): ReactNode {
  const id = serviceIdFromPath(useLocation().pathname);
  const { title, description, technologies } = catalogue[id];
  const detail = serviceDetails[id];
  const contact = `/contact?service=${id}`;
  return (
    <>
      <Hero
        eyebrow={<Breadcrumb title={title} />}
        title={title}
        lead={description}
        particles="medium"
        aside={<Standards standards={detail.standards} />}
        actions={
          <>
            <ButtonLink to={contact}>Request Assessment</ButtonLink>
            <ButtonLink to="/sample-report" look="secondary">
              Read a Sample Report
            </ButtonLink>
          </>
        }
      >
        <Technologies list={technologies} atMost={6} />
      </Hero>
      <Section number={1} title="Key Benefits">
        <Columns points={detail.benefits} across="three" />
      </Section>
      <Section number={2} title="What Is in Scope" lead={detail.overview} layout="side">
        <Rows points={detail.scope} />
      </Section>
      <Section number={3} title="Our Methodology" layout="side" isBand>
        <NumberedSteps points={detail.methodology} />
      </Section>
      <Section number={4} title="The Engagement" layout="side">
        <div className={list.two}>
          {Object.entries({ 'You provide': detail.clientProvides, 'You receive': detail.clientReceives }).map(
            ([name, items]) => (
              <div key={name} className={point}>
                <h3 className={text.title}>{name}</h3>
                <Bullets items={items} />
              </div>
            ),
          )}
        </div>
      </Section>
      <ClosingSection {...servicePage.closing}>
        <ButtonLink to={contact}>Schedule Consultation</ButtonLink>
      </ClosingSection>
    </>
  );
}

export const page: Page = {
  Component: Service,
  meta({ pathname: path }) {
    const id = serviceIdFromPath(path);
    return { title: catalogue[id].title, description: serviceDetails[id].metaDescription };
  },
};
