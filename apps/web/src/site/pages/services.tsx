import { catalogue } from '@postern/content/catalogue';
import { serviceIds } from '@postern/content/service-ids';
import { servicesPage } from '@postern/content/service-pages';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Arrow, ButtonLink } from '../../ui/button';
import { classes } from '../../ui/classes';
import { container } from '../../ui/layout.css';
import * as text from '../../ui/text.css';
import { ClosingSection } from '../features/layout/closing-section';
import { Hero, requestAssessmentButton } from '../features/layout/hero';
import { plain } from '../features/layout/section.css';
import { alignedCard, cardLink, cards, foot, learnMore } from '../features/services/cards.css';
import { ServiceIcon } from '../features/services/service-icon';
import { Technologies } from '../features/services/technologies';
import type { Page } from '../page';

function Services(): ReactNode {
  return (
    <>
      <Hero
        eyebrow="Services"
        title={servicesPage.title}
        lead={servicesPage.lead}
        particles="medium"
        actions={requestAssessmentButton}
      />
      <div className={classes(container, plain)}>
        <ul className={cards}>
          {serviceIds.map((id) => (
            <li key={id} className={alignedCard}>
              <ServiceIcon name={catalogue[id].icon} />
              <h2 className={text.title}>
                <Link to={`/services/${id}`} className={cardLink}>
                  {catalogue[id].title}
                </Link>
              </h2>
              <p className={text.note}>{catalogue[id].description}</p>
              <div className={foot}>
                <Technologies list={catalogue[id].technologies} atMost={4} />
              </div>
              <span aria-hidden className={learnMore}>
                Learn more
                <Arrow />
              </span>
            </li>
          ))}
        </ul>
      </div>
      <ClosingSection {...servicesPage.closing}>
        <ButtonLink to="/contact">Schedule a Consultation</ButtonLink>
      </ClosingSection>
    </>
  );
}

export const page: Page = { Component: Services, meta: () => servicesPage.meta };
