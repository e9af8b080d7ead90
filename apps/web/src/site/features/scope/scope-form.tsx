import { estimate, formatEstimate, type Estimate, type Question } from '@postern/contracts/estimate';
import { apiPaths } from '@postern/contracts/paths';
import {
  estimateField,
  parseAnswers,
  scopeSchema,
  threadParameter,
  type ScopeInput,
} from '@postern/contracts/scope';
import type { FormValues } from '@postern/contracts/submission';
import { useMemo, useState, type ReactNode } from 'react';
import { readValues, type Schema } from '../../../shared/form-checks';
import { copyOf, usePageCopy, usePageState } from '../../../shared/page-state';
import { RequestError } from '../../../shared/request';
import { useFormChange } from '../../../shared/use-form-change';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { TextArea } from '../../../ui/field';
import { stack } from '../../../ui/layout.css';
import * as text from '../../../ui/text.css';
import { fetchPageState } from '../../navigation/page-data';
import { EnquiryEnd, postEnquiry, SenderFields } from '../forms/enquiry-parts';
import { form as formStyle } from '../forms/forms.css';
import { useForm } from '../forms/use-form';
import { Terms } from '../offer/terms';
import { EstimateBar, EstimateSheet } from './estimate-sheet';
import { Questions } from './questions';
import * as styles from './scope.css';

interface ScopeFormProps {
  readonly aside: ReactNode;
  readonly onSent: (sent: Estimate | null) => void;
}

function toSchema(service: string, version: string, questions: readonly Question[]): Schema<ScopeInput> {
  return {
    safeParse(values) {
      const result = scopeSchema.safeParse({ ...(values as FormValues), service, version });
      const errors = Object.entries(parseAnswers(questions, values as FormValues).errors);
      if (errors.length === 0) return result;
      const issues = errors.map(([key, message]) => ({ path: [key], message }));
      return { success: false, error: { issues: [...issues, ...(result.error?.issues ?? [])] } };
    },
  };
}

export function ScopeForm({ aside, onSent }: ScopeFormProps): ReactNode {
  const { refusedForm, preview } = usePageState();
  const { service, labels, terms, contact, questionnaire: loaded } = usePageCopy('scope');
  const [questionnaire, setQuestionnaire] = useState(loaded);
  const { version, questions } = questionnaire;
  // There are none until the page has hydrated.
  const [values, setValues] = useState<FormValues>();
  const toEstimate = (given: Readonly<Record<string, unknown>>): Estimate | null =>
    estimate(questionnaire, parseAnswers(questions, given).answers);

  /** The buyer then sees the new range, with their answers, before they send it again. */
  async function loadNewQuestions(): Promise<void> {
    const state = await fetchPageState(location.pathname, preview).catch(() => undefined);
    if (state?.page === 'scope') setQuestionnaire(copyOf('scope', state).questionnaire);
  }

  const form = useForm({
    name: `scope-${service.id}`,
    schema: useMemo(() => toSchema(service.id, version, questions), [service.id, version, questions]),
    async send(fields, post) {
      const thread = new URLSearchParams(location.search).get(threadParameter);
      await postEnquiry(post, apiPaths.scope, { ...fields, thread });
      onSent(toEstimate(fields));
    },
    onFailure: (error) => void (error instanceof RequestError && error.status === 409 && loadNewQuestions()),
  });
  const { props, field } = form;

  useFormChange(
    () => props.ref.current,
    (element) => setValues(readValues(element)),
  );

  const shown = toEstimate(values ?? refusedForm?.values ?? {});
  const hints = {
    ...Object.fromEntries(
      questions.map(({ key }, index) => [key, `another answer to question ${index + 1}`]),
    ),
    message: 'a shorter note',
  };
  // The sheet is out of view from Send, so a range that has changed is also given beside that button.
  const failure =
    form.failure && shown && version !== loaded.version
      ? `${form.failure} ${labels.estimateHeading}: ${formatEstimate(shown)}.`
      : form.failure;
  // With no action, the form is posted to the page's own URL, which may name a thread.
  return (
    <form {...props} className={styles.columns}>
      <div>
        {shown && <EstimateBar {...shown} />}
        <Questions questions={questions} field={field} />
        {!values && <input type="hidden" name="version" value={version} />}
        {!values && shown && (
          <Button type="submit" look="secondary" name={estimateField} value="on">
            {labels.estimateButton}
          </Button>
        )}
      </div>
      <div className={classes(stack.loose, styles.beside)}>
        {shown && <EstimateSheet {...shown} isFocused={refusedForm?.message === ''} />}
        <Terms terms={terms} />
      </div>
      <div className={styles.sender}>
        <h2 className={text.title}>{labels.senderHeading}</h2>
        <div className={formStyle}>
          <SenderFields form={form} labels={contact.labels} />
          <TextArea {...field('message')} label={labels.messageField} hint={contact.caution} rows={3} />
          <EnquiryEnd {...contact} form={{ ...form, failure }} hints={hints} sendLabel={labels.sendButton} />
        </div>
      </div>
      {aside}
    </form>
  );
}
