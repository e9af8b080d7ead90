import { servicePath } from '@postern/contracts/site-paths';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { copyOf, usePageCopy } from '../../shared/page-state';
import { ServiceIcon } from '../../shared/service-icon';
import { Arrow, ButtonLink } from '../../ui/button';
import { classes } from '../../ui/classes';
import { container } from '../../ui/layout.css';
import * as text from '../../ui/text.css';
import { balancedItem } from '../features/layout/balanced';
import { ClosingSection } from '../features/layout/closing-section';
import { Hero, RequestButton } from '../features/layout/hero';
import { plain } from '../features/layout/section.css';
import { alignedCard, cardLink, cards, foot, icon, learnMore } from '../features/services/cards.css';
import { Technologies } from '../features/services/technologies';
import type { Page } from '../page';

function Services(): ReactNode {
  const { title, lead, offered, closing, labels } = usePageCopy('services');
  return (
    <>
      <Hero
        eyebrow={labels.eyebrow}
        title={title}
        lead={lead}
        particles="medium"
        actions={<RequestButton />}
      />
      {offered.length > 0 && (
        <div className={classes(container, plain)}>
          <ul className={cards}>
            {offered.map((service, index) => (
              <li key={service.id} className={classes(alignedCard, balancedItem(index, offered.length, 3))}>
                <ServiceIcon name={service.icon} className={icon} />
                <h2 className={text.title}>
                  <Link to={servicePath(service.id)} className={cardLink}>
                    {service.title}
                  </Link>
                </h2>
                <p className={text.note}>{service.description}</p>
                <div className={foot}>
                  <Technologies list={service.technologies} atMost={4} />
                </div>
                <span aria-hidden className={learnMore}>
                  {labels.cardLink}
                  <Arrow />
                </span>
              </li>
            ))}
          </ul>
        </div>
      )}
      <ClosingSection {...closing}>
        <ButtonLink to="/contact">{labels.closingButton}</ButtonLink>
      </ClosingSection>
    </>
  );
}

export const page: Page = { Component: Services, meta: (state) => copyOf('services', state).meta };
