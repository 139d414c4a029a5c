import { type ComponentChildren, createContext, type VNode } from 'preact';
import { type Refusal, usePage } from '../page-state.ts';

/** Set inside a `Form`. `retyped` is set in the one that was refused. */
export const InForm = createContext<{ retyped?: Refusal } | undefined>(undefined);

type HiddenValues = Record<string, string | number>;

interface FormProps {
  action: string;
  hidden?: HiddenValues;
  upload?: boolean;
  /** For a button elsewhere on the page that sends it. */
  id?: string;
  /** `stack` puts fields under each other, `inline` beside each other. */
  layout?: 'stack' | 'inline';
  children?: ComponentChildren;
}

export function useRefusalOf({ action, hidden = {} }: Pick<FormProps, 'action' | 'hidden'>): Refusal | undefined {
  const { refusal } = usePage();
  const isSame = ([name, value]: [string, string | number]): boolean => refusal?.form[name] === String(value);
  return refusal?.action === action && Object.entries(hidden).every(isSame) ? refusal : undefined;
}

export function Form({ action, hidden = {}, upload, id, layout = 'stack', children }: FormProps): VNode {
  const { csrfToken, ticket, url } = usePage();
  const refusal = useRefusalOf({ action, hidden });
  if (refusal) refusal.formShown = true;
  return (
    <form id={id} method="post" action={action} class={layout} enctype={upload ? 'multipart/form-data' : undefined}>
      {Object.entries({ ...hidden, _csrf: csrfToken, _once: ticket, _back: url }).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <InForm.Provider value={{ retyped: refusal }}>{children}</InForm.Provider>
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
