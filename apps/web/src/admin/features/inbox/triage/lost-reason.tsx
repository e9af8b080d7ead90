import { lostReasons } from '@postern/contracts/deal';
import { useState, type ReactNode } from 'react';
import { Input, Select } from '../../../../ui/field';
import type { AutosavedField } from './use-autosave';

const other = 'Another reason';

/** Offers the reasons that Pipeline counts. Any other is typed, and one that was typed earlier is still shown. */
export function LostReason(field: AutosavedField): ReactNode {
  const [isTyping, setTyping] = useState(false);
  const isOther = isTyping || !['', ...lostReasons].includes(String(field.value));
  return (
    <>
      <Select
        label="Why It Was Lost"
        value={isOther ? other : field.value}
        onChange={({ target: { value } }) => {
          setTyping(value === other);
          field.onChange({ target: { value: value === other ? '' : value } });
        }}
      >
        <option value="">Choose a reason</option>
        {[...lostReasons, other].map((reason) => (
          <option key={reason}>{reason}</option>
        ))}
      </Select>
      {isOther && <Input {...field} label="The Reason" onFocus={() => setTyping(true)} />}
    </>
  );
}
