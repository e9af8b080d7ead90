import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { Dialog } from '../../../../ui/dialog';
import { Select } from '../../../../ui/field';
import { row } from '../../../../ui/layout.css';
import { describePerson } from '../../../shared/describe-person';
import { useMe } from '../../../shared/use-me';

interface AssignButtonProps {
  readonly question: string;
  readonly onAssign: (assigneeId: number | null) => void;
}

/** Asks who should have the selected messages. */
export function AssignButton({ question, onAssign }: AssignButtonProps): ReactNode {
  const dialogRef = useRef<HTMLDialogElement>(null);
  const [choice, setChoice] = useState('');
  const people = useMe().people.filter(({ permissions }) => permissions.includes('inquiries'));
  return (
    <>
      <Button look="secondary" isCompact onClick={() => dialogRef.current?.showModal()}>
        Assign
      </Button>
      <Dialog ref={dialogRef} title={question}>
        <Select label="Assign To" value={choice} onChange={({ target }) => setChoice(target.value)}>
          <option value="">Choose a person</option>
          {people.map((person) => (
            <option key={person.id} value={person.id}>
              {describePerson(person)}
            </option>
          ))}
          <option value="nobody">Nobody</option>
        </Select>
        <div className={row}>
          <Button look="secondary" onClick={() => dialogRef.current?.close()}>
            Cancel
          </Button>
          <Button
            disabled={!choice}
            onClick={() => {
              dialogRef.current?.close();
              onAssign(Number(choice) || null);
            }}
          >
            Assign
          </Button>
        </div>
      </Dialog>
    </>
  );
}
