import { home } from '@postern/content/home';
import { sampleFinding } from '@postern/content/sample-finding';
import { sampleReport } from '@postern/content/sample-report';
import { mailto } from '@postern/contracts/mailto';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useSettings } from '../../shared/page-state';
import { Arrow, ButtonLink } from '../../ui/button';
import { button } from '../../ui/button.css';
import { classes } from '../../ui/classes';
import { actions, container, stack } from '../../ui/layout.css';
import * as text from '../../ui/text.css';
import { FindingExcerpt, FindingsTable } from '../features/findings/finding';
import { ClosingSection } from '../features/layout/closing-section';
import { Hero } from '../features/layout/hero';
import { Bullets, Columns, Facts, Rows } from '../features/layout/points';
import { Section } from '../features/layout/section';
import { plain } from '../features/layout/section.css';
import { card, cardLink, cards, more } from '../features/services/cards.css';
import { ServiceIcon } from '../features/services/service-icon';
import { fillSiteName, type Page } from '../page';
import * as styles from './home.css';

const { hero, facts, whatWeDo, services, why, deliverable, closing } = home;

function WhatWeDo(): ReactNode {
  return (
    <ol className={styles.contents}>
      {whatWeDo.items.map(({ title, description, service }, index) => (
        <li key={title}>
          <Link to={`/services/${service}`} className={styles.entry}>
            <span aria-hidden className={text.label}>{`1.${index + 1}`}</span>
            <div>
              <h3 className={text.title}>{title}</h3>
              <p className={text.muted}>{description}</p>
            </div>
            <Arrow />
          </Link>
        </li>
      ))}
    </ol>
  );
}

function ServiceCards(): ReactNode {
  return (
    <ul className={cards}>
      {services.cards.map(({ title, description, icon, bullets, service }) => (
        <li key={title} className={card}>
          <ServiceIcon name={icon} />
          <h3 className={text.title}>{title}</h3>
          <p className={text.note}>{description}</p>
          <Bullets items={bullets} />
          <Link to={`/services/${service}`} className={classes(more, cardLink)}>
            <span>More...</span>
            <span className={text.screenReaderOnly}>{` about ${title}`}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function Home(): ReactNode {
  const { name, contactEmail } = useSettings();
  return (
    <>
      <Hero
        eyebrow={hero.eyebrow}
        title={hero.headline}
        lead={hero.lead}
        particles="high"
        aside={<FindingExcerpt finding={sampleFinding} />}
        actions={
          <>
            <ButtonLink to="/contact">Schedule Consultation</ButtonLink>
            <ButtonLink to="/services" look="secondary">
              Explore Our Services
            </ButtonLink>
          </>
        }
      />
      <div className={classes(container, plain)}>
        <Facts facts={facts} />
      </div>
      <Section number={1} title={whatWeDo.title} lead={whatWeDo.lead} layout="side">
        <WhatWeDo />
      </Section>
      <Section number={2} id="services" title={services.title} lead={services.lead}>
        <ServiceCards />
      </Section>
      <Section number={3} id="why" title={fillSiteName(why.title, name)} lead={why.lead} isBand>
        <Columns points={why.points} across="three" />
      </Section>
      <Section number={4} title={deliverable.title} lead={deliverable.lead} layout="side">
        <div className={stack.loose}>
          <FindingsTable findings={sampleReport.findings} />
          <Rows points={deliverable.points} />
          <div className={actions}>
            <ButtonLink to="/sample-report">Read the Sample Report</ButtonLink>
          </div>
        </div>
      </Section>
      <ClosingSection {...closing}>
        <a href={mailto(contactEmail)} className={button.primary}>{`Contact ${name}`}</a>
        <ButtonLink to="/services" look="secondary">
          Learn About Us
        </ButtonLink>
      </ClosingSection>
    </>
  );
}

export const page: Page = { Component: Home, meta: () => home.meta };
