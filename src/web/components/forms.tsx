import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useId } from 'preact/hooks';
import { isInConflict, shownField, wasEdited } from '../forms/edits.ts';
import { type Refusal, usePage } from '../page-state.ts';
import { Copyable } from './blocks.tsx';

/** Set inside a `Form`. `retyped` is set in the one that was refused. */
const InForm = createContext<{ retyped?: Refusal } | undefined>(undefined);

type HiddenValues = Record<string, string | number>;

interface FormProps {
  action: string;
  hidden?: HiddenValues;
  upload?: boolean;
  /** `stack` puts fields under each other, `inline` beside each other. */
  layout?: 'stack' | 'inline';
  children?: ComponentChildren;
}

export function Form({ action, hidden = {}, upload, layout = 'stack', children }: FormProps): VNode {
  const { csrfToken, ticket, url, refusal } = usePage();
  const refused =
    refusal?.action === action && Object.entries(hidden).every(([name, value]) => refusal.form[name] === String(value));
  if (refused) refusal.formShown = true;
  return (
    <form method="post" action={action} class={layout} enctype={upload ? 'multipart/form-data' : undefined}>
      {Object.entries({ ...hidden, _csrf: csrfToken, _once: ticket, _back: url }).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <InForm.Provider value={{ retyped: refused ? refusal : undefined }}>{children}</InForm.Provider>
    </form>
  );
}

interface ButtonProps {
  tone?: 'primary' | 'plain' | 'danger' | 'quiet';
  name?: string;
  value?: string;
  /** For screen readers, where the visible text is not enough. */
  label?: string;
  /** Sends the form even though required fields are empty. */
  skipChecks?: boolean;
  children?: ComponentChildren;
}

export function Button({ tone = 'primary', name, value, label, skipChecks, children }: ButtonProps): VNode {
  return (
    <button
      type="submit"
      class={`button ${tone}`}
      name={name}
      value={value}
      aria-label={label}
      formNoValidate={skipChecks}
    >
      {children}
    </button>
  );
}

/** A form that is only a button. */
export function ActionButton({
  action,
  hidden,
  tone = 'plain',
  ...button
}: ButtonProps & Pick<FormProps, 'action' | 'hidden'>): VNode {
  return (
    <Form action={action} hidden={hidden} layout="inline">
      <Button tone={tone} {...button} />
    </Form>
  );
}

/** A button for what cannot be undone. It asks first, without scripts. */
export function ConfirmButton({
  question,
  confirm,
  label,
  children,
  ...form
}: Pick<FormProps, 'action' | 'hidden'> &
  Pick<ButtonProps, 'label' | 'children'> & { question: ComponentChildren; confirm: string }): VNode {
  return (
    <details class="confirm" name="confirm">
      <summary class="button danger" aria-label={label}>
        {children}
      </summary>
      <div class="confirm-box">
        <div>{question}</div>
        <ActionButton {...form} tone="danger">
          {confirm}
        </ActionButton>
      </div>
    </details>
  );
}

interface FieldProps {
  name: string;
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ComponentChildren;
  value?: string | number | null;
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
      {form && !neverEchoed && <input type="hidden" {...shownField(name, label, stored)} />}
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
