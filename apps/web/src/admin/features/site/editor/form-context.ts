import type { Field, Value } from '@postern/content/field';
import type { OpenedSection } from '@postern/contracts/copy-editor';
import type { FieldErrors } from '@postern/contracts/errors';
import { createContext, type ReactNode } from 'react';

/** Every input gets these. `path` is the key of its error, such as `hero.headline`. */
export interface InputProps<Kind extends Field = Field, Given extends Value = Value> {
  readonly field: Kind;
  readonly value: Given;
  readonly path: string;
  readonly onChange: (value: Value) => void;
}

/** A group or a list renders its parts with this, which keeps its file from importing the one that imports it. */
export type RenderInput = (props: InputProps) => ReactNode;

export const FormContext = createContext<
  Pick<OpenedSection, 'overrides' | 'services'> & { errors: FieldErrors }
>({
  errors: {},
  overrides: {},
  services: [],
});

export function hasErrorIn(errors: FieldErrors, path: string): boolean {
  return Object.keys(errors).some((key) => `${key}.`.startsWith(`${path}.`));
}
