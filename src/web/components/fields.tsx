import type { ComponentChildren, VNode } from 'preact';
import { useContext, useId } from 'preact/hooks';
import { isInConflict, shownField, wasEdited } from '../forms/edits.ts';
import { Copyable } from './blocks.tsx';
import { InForm } from './forms.tsx';

interface FieldProps {
  name: string;
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ComponentChildren;
  value?: string | number | null;
  /** The value was typed before and is not stored yet. */
  unsaved?: boolean;
  required?: boolean;
  placeholder?: string;
}

interface Control {
  id: string;
  name: string;
  value: string;
  required: boolean | undefined;
  'aria-describedby': string | undefined;
}

interface LabelledProps {
  field: FieldProps;
  /** A password or a file, which a page never shows again. */
  neverEchoed?: boolean;
  control(attributes: Control): VNode;
}

function Labelled({ field, neverEchoed, control }: LabelledProps): VNode {
  const { name, label, hideLabel, hint, required } = field;
  const id = useId();
  const form = useContext(InForm);
  const [sent, stored] = [neverEchoed ? undefined : form?.retyped, String(field.value ?? '')];
  const value = sent && wasEdited(sent, name) ? (sent.form[name] ?? '') : stored;
  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {control({ id, name, value, required, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <small id={`${id}-hint`} class="muted">
          {hint}
        </small>
      )}
      {form && !neverEchoed && <input type="hidden" {...shownField(name, label, stored, field.unsaved)} />}
      {sent && isInConflict(sent, name, stored) && (
        <div class="notice warn conflict">
          <strong>Saved elsewhere meanwhile:</strong>
          <Copyable text={stored} label={`the other ${label}`} />
        </div>
      )}
    </div>
  );
}

interface InputProps extends FieldProps {
  type?: 'text' | 'email' | 'password' | 'url' | 'number' | 'date' | 'search' | 'file';
  autocomplete?: string;
  accept?: string;
  multiple?: boolean;
  /** The id of a `datalist` of suggestions. */
  list?: string;
  minLength?: number;
  maxLength?: number;
}

export function Field(field: InputProps): VNode {
  const { type = 'text', placeholder, autocomplete, accept, multiple, list, minLength, maxLength } = field;
  const attributes = { type: type as 'text', placeholder, autocomplete, accept, multiple, list, minLength, maxLength };
  const neverEchoed = type === 'password' || type === 'file';
  return (
    <Labelled
      field={field}
      neverEchoed={neverEchoed}
      control={(control) => <input {...control} {...attributes} value={neverEchoed ? undefined : control.value} />}
    />
  );
}

export function TextArea(field: FieldProps & { rows?: number; code?: boolean }): VNode {
  const { rows = 6, placeholder, code } = field;
  return (
    <Labelled
      field={field}
      control={(control) => (
        <textarea
          {...control}
          rows={rows}
          placeholder={placeholder}
          class={code ? 'code' : undefined}
          spellcheck={!code}
        />
      )}
    />
  );
}

export function Select(field: FieldProps & { options: readonly (readonly [value: string, label: string])[] }): VNode {
  const options = field.options.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
  return <Labelled field={field} control={(control) => <select {...control}>{options}</select>} />;
}

interface ChoiceProps {
  name: string;
  value?: string;
  checked?: boolean;
  type?: 'checkbox' | 'radio';
  children?: ComponentChildren;
}

export function Choice({ name, value = 'true', checked, type = 'checkbox', children }: ChoiceProps): VNode {
  const retyped = useContext(InForm)?.retyped?.formList(name).includes(value);
  return (
    <label class="choice">
      <input type={type as 'checkbox'} name={name} value={value} checked={retyped ?? checked} />
      <span>{children}</span>
    </label>
  );
}
