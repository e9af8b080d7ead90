import { contactPage } from '@postern/content/forms';
import type { ReactNode } from 'react';
import { MailLink } from '../../shared/mail-link';
import { useSettings } from '../../shared/page-state';
import { button } from '../../ui/button.css';
import { stack } from '../../ui/layout.css';
import * as text from '../../ui/text.css';
import { ContactForm } from '../features/forms/contact-form';
import * as styles from '../features/forms/forms.css';
import { NumberedSteps } from '../features/layout/points';
import type { Page } from '../page';

function Contact(): ReactNode {
  const { contactEmail, bookingUrl } = useSettings();
  return (
    <div className={styles.page}>
      <div className={stack.loose}>
        <div className={stack.normal}>
          <p className={text.accentLabel}>Contact</p>
          <h1 className={text.display}>{contactPage.title}</h1>
          <p className={text.lead}>{contactPage.lead}</p>
        </div>
        <ContactForm />
      </div>
      <div className={styles.aside}>
        <h2 className={text.label}>What happens next</h2>
        <NumberedSteps points={contactPage.nextSteps} isSmall />
        <div className={styles.asideEnd}>
          <p>{contactPage.caution}</p>
          <p>
            Prefer email? Write to <MailLink address={contactEmail} />.
          </p>
          {bookingUrl && (
            <a href={bookingUrl} className={button.secondary}>
              Book a Call
            </a>
          )}
        </div>
      </div>
    </div>
  );
}

export const page: Page = { Component: Contact, meta: () => contactPage.meta };
