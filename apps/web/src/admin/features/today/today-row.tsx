import { messagePath } from '@postern/contracts/admin-paths';
import { addDays } from '@postern/contracts/days';
import { formatDollars } from '@postern/contracts/dollars';
import type { TodayRow as Row } from '@postern/contracts/today';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type FormEvent, type ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { longDate } from '../../../shared/dates';
import { focusInPlace, reveal } from '../../../shared/focus';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { reloadQueries, repeatOnceOptions, trpc } from '../../shared/trpc';
import { showErrorToast } from '../../shared/trpc-errors';
import { usePersonName } from '../../shared/use-me';
import { useNow } from '../../shared/use-now';
import { showUndoToast } from '../../shared/undo-toast';
import { describeRow } from './describe-row';
import { markDone, putOff, type RowAction } from './row-actions';
import * as styles from './today.css';

function DayChoice({ today, onChoose }: { today: string; onChoose: (day: string) => void }): ReactNode {
  const tomorrow = addDays(today, 1);
  const choices = { Tomorrow: tomorrow, 'In a Week': addDays(today, 7), 'In 30 Days': addDays(today, 30) };
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    onChoose(new FormData(event.currentTarget).get('day') as string);
  }
  return (
    <form ref={reveal} aria-label="Put off until" onSubmit={submit} className={styles.dayChoice}>
      {Object.entries(choices).map(([label, day]) => (
        <Button
          key={label}
          look="secondary"
          isCompact
          className={styles.choice}
          onClick={() => onChoose(day)}
        >
          {label}
        </Button>
      ))}
      <input
        type="date"
        name="day"
        aria-label="Date"
        required
        min={tomorrow}
        max="2999-12-31"
        className={styles.date}
      />
      <Button type="submit" look="secondary" isCompact className={styles.choice}>
        Put Off
      </Button>
    </form>
  );
}

export function TodayRow({ row, today }: { row: Row; today: string }): ReactNode {
  const {
    path,
    heading,
    beside,
    text,
    timing,
    isLate,
    value,
    personId = null,
  } = describeRow(row, today, useNow());
  const person = usePersonName()(personId);
  const [isChoosingDay, setIsChoosingDay] = useState(false);
  const ref = useRef<HTMLLIElement>(null);
  const { pathname, search } = useLocation();
  const state = { back: { to: pathname + search, name: 'Today' } };
  const navigate = useNavigate();
  // After a lost answer the row would go, and a second tap would land on the next one.
  const action = useMutation({
    ...repeatOnceOptions,
    mutationFn: ({ send }: RowAction & { title: string }) => send(),
    onSuccess(_result, { title, outcome = '', undo }) {
      showUndoToast(title, `${heading}${outcome && `. ${outcome}`}`, undo);
      // The row is about to go, and the keyboard would lose its place with it.
      const { current } = ref;
      if (current?.contains(document.activeElement))
        focusInPlace(
          (current.nextElementSibling ?? current.previousElementSibling)?.querySelector('a') ?? null,
        );
    },
    onError: showErrorToast,
    onSettled: reloadQueries,
  });
  const renewal = trpc.clients.startRenewal.useMutation({
    ...repeatOnceOptions,
    // The person may have left the page while the answer was on its way.
    onSuccess: (id) => void (location.pathname === pathname && navigate(messagePath(id), { state })),
  });
  const isBusy = action.isPending || renewal.isPending;
  const run = (title: string, chosen: RowAction): void =>
    void (isBusy || action.mutate({ ...chosen, title }));

  const words = (
    <>
      <span className={styles.text}>
        <bdi className={styles.heading}>{heading}</bdi>&ensp;<bdi>{beside}</bdi>
      </span>
      <span dir="auto" className={'name' in row ? styles.wholeText : styles.text}>
        {'name' in row ? text : text.slice(0, 300)}
      </span>
    </>
  );
  return (
    <li ref={ref} aria-busy={isBusy} className={styles.row}>
      {path ? (
        <Link to={path} state={state} className={styles.words}>
          {words}
        </Link>
      ) : (
        <div className={styles.words}>{words}</div>
      )}
      <p className={styles.facts}>
        <span className={classes(isLate && styles.late)}>{timing}</span>
        {!!value && ` · ${formatDollars(value)}`}
        {person && <bdi> · {person}</bdi>}
      </p>
      <div role="group" aria-label={heading} className={styles.actions}>
        {row.group === 'renewal' && (
          <Button
            look="text"
            onClick={() => isBusy || renewal.mutate({ id: row.client.id, renewOn: row.client.renewOn })}
          >
            Renew
          </Button>
        )}
        <Button look="text" aria-expanded={isChoosingDay} onClick={() => setIsChoosingDay(!isChoosingDay)}>
          Later
        </Button>
        <Button look="text" onClick={() => run('Done', markDone(row, today))}>
          Done
        </Button>
      </div>
      {isChoosingDay && (
        <DayChoice
          today={today}
          onChoose={(day) => run(`Put off until ${longDate(day)}`, putOff(row, day))}
        />
      )}
    </li>
  );
}
