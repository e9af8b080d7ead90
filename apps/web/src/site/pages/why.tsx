import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { copyOf, usePageCopy, useSettings } from '../../shared/page-state';
import { Table } from '../../ui/table';
import { muted } from '../../ui/text.css';
import { ClosingSection } from '../features/layout/closing-section';
import { Hero, RequestButton } from '../features/layout/hero';
import { Columns } from '../features/layout/points';
import { Section } from '../features/layout/section';
import type { Page } from '../page';
import { ours, tick } from './why.css';

function Why(): ReactNode {
  const { name } = useSettings();
  const { title, lead, comparison, benefits, closing, labels } = usePageCopy('why');
  return (
    <>
      <Hero eyebrow={labels.eyebrow} title={title} lead={lead} particles="low" actions={<RequestButton />} />
      {comparison.rows.length > 0 && (
        <Section title={comparison.title} lead={comparison.lead}>
          <Table
            caption={comparison.title}
            columns={[labels.featureColumn, name, comparison.othersLabel]}
            onPhone="paired"
            rows={comparison.rows.map(({ feature, us, others }) => [
              feature,
              <span className={ours}>
                <Check size={16} className={tick} />
                {us}
              </span>,
              <span className={muted}>{others}</span>,
            ])}
          />
        </Section>
      )}
      {benefits.items.length > 0 && (
        <Section title={benefits.title} layout="side" isBand>
          <Columns points={benefits.items} across={2} />
        </Section>
      )}
      <ClosingSection {...closing} />
    </>
  );
}

export const page: Page = { Component: Why, meta: (state) => copyOf('why', state).meta };
