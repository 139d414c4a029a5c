import { DomUtils, parseDocument } from 'htmlparser2';

const { findAll, textContent } = DomUtils;
type Element = ReturnType<typeof findAll>[number];

function valueOfControl(control: Element): string | undefined {
  const { type, value = '', checked } = control.attribs;
  if (control.name === 'textarea') return textContent(control);
  if (control.name === 'input') return /checkbox|radio|file/.test(type) && checked === undefined ? undefined : value;
  const options = findAll(({ name }) => name === 'option', control.children);
  return (options.find(({ attribs }) => 'selected' in attribs) ?? options[0])?.attribs.value;
}

/** Each POST form of a page, with what a browser would send if nothing were typed. */
export function formsOf(html: string) {
  return findAll(({ name, attribs }) => name === 'form' && attribs.method === 'post', parseDocument(html).children).map(
    (form) => {
      const controls = findAll(
        ({ name, attribs }) => /input|textarea|select/.test(name) && 'name' in attribs,
        form.children,
      );
      const values = controls.map((control) => [control.attribs.name, valueOfControl(control)]);
      const fields: Record<string, string> = Object.fromEntries(values.filter(([, value]) => value !== undefined));
      return { action: form.attribs.action, fields };
    },
  );
}

export function fieldsOf(html: string, action: string) {
  const form = formsOf(html).find((each) => each.action === action);
  if (!form) throw new Error(`The page has no form for ${action}`);
  return form.fields;
}

/** What a person reads, without code samples and without what is in the fields. */
export function proseOf(html: string) {
  const document = parseDocument(html);
  for (const node of findAll(({ name }) => /^(pre|code|textarea|head|svg)$/.test(name), document.children))
    DomUtils.removeElement(node);
  return findAll(() => true, document.children)
    .flatMap(({ children }) => children.filter(({ type }) => type === 'text').map((node) => textContent(node)))
    .join(' ');
}
