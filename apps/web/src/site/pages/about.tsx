import type { ReactNode } from 'react';
import { copyOf, usePageCopy, useSettings } from '../../shared/page-state';
import { classes } from '../../ui/classes';
import * as text from '../../ui/text.css';
import { balancedItem } from '../features/layout/balanced';
import { ClosingSection } from '../features/layout/closing-section';
import { Hero, RequestButton } from '../features/layout/hero';
import { factValue } from '../features/layout/points.css';
import { Section } from '../features/layout/section';
import { sheet, sheetBody, sheetHead } from '../features/layout/sheet.css';
import { Profile } from '../features/people/people';
import { person as profile } from '../features/people/people.css';
import type { Page } from '../page';
import * as styles from './about.css';

function Figures(): ReactNode {
  const { stats, labels } = usePageCopy('about');
  return (
    <div className={sheet}>
      <div className={sheetHead}>
        <h2 className={text.label}>{labels.figuresHeading}</h2>
      </div>
      <dl className={sheetBody}>
        {stats.map(({ value, label }, index) => (
          <div key={index} className={styles.stat}>
            <dt className={text.muted}>{label}</dt>
            <dd className={factValue}>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function About(): ReactNode {
  const { name, founderName } = useSettings();
  const about = usePageCopy('about');
  const { timeline, people, labels } = about;
  const { role, description } = about.leadership;
  // The founder needs no card of their own once they are among the people.
  const hasLeadership = description !== '' && !people.some((person) => person.name === founderName);
  return (
    <>
      <Hero
        eyebrow={labels.eyebrow}
        aside={about.stats.length > 0 && <Figures />}
        title={about.title}
        lead={about.lead}
        particles="medium"
        actions={<RequestButton />}
      />
      {[about.mission, about.vision]
        .filter((statement) => statement.description)
        .map((statement, index) => (
          <Section key={index} title={statement.title} layout="side">
            <p className={styles.statement}>{statement.description}</p>
          </Section>
        ))}
      {timeline.length > 0 && (
        <Section title={labels.timelineHeading} isBand>
          <ol className={styles.timeline}>
            {timeline.map((milestone, index) => (
              <li key={index} className={classes(styles.milestone, balancedItem(index, timeline.length, 4))}>
                <p className={text.accentLabel}>{milestone.year}</p>
                <h3 className={text.title}>{milestone.title}</h3>
                <p className={text.muted}>{milestone.description}</p>
              </li>
            ))}
          </ol>
        </Section>
      )}
      {hasLeadership && (
        <Section title={labels.leadershipHeading} layout="side">
          <div className={sheet}>
            <div className={sheetHead}>
              <p className={text.label}>{founderName ? role : name}</p>
            </div>
            <div className={sheetBody}>
              <h3 className={text.title}>{founderName ?? role}</h3>
              <p className={text.muted}>{description}</p>
            </div>
          </div>
        </Section>
      )}
      {people.length > 0 && (
        <Section title={labels.peopleHeading} layout="side">
          <ul>
            {people.map((person, index) => (
              <li key={index} id={person.anchor} className={profile}>
                <Profile person={person}>
                  <h3 className={text.title}>{person.name}</h3>
                </Profile>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <ClosingSection {...about.closing} />
    </>
  );
}

export const page: Page = { Component: About, meta: (state) => copyOf('about', state).meta };
