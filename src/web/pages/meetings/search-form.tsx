import type { VNode } from 'preact';
import { Field } from '../../components/fields.tsx';
import { Button } from '../../components/forms.tsx';

export function SearchForm({ action, label, query }: { action: string; label: string; query: string }): VNode {
  return (
    <form class="inline" action={action}>
      <Field type="search" name="q" label={label} hideLabel placeholder="Words to find" value={query} maxLength={200} />
      <Button tone="plain">Search</Button>
    </form>
  );
}
