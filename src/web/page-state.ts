import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { User } from '../core/users.ts';
import type { Config } from '../platform/config.ts';
import type { Submission } from './route.ts';

/** A form that was refused, so that its page can show why and keep what was typed. */
export interface Refusal extends Submission {
  message: string;
  status: number;
  action: string;
}

export interface PageState {
  config: Config;
  user?: User;
  now: Date;
  /** Path and query of the page. */
  url: string;
  csrfToken: string;
  notice?: string;
  refusal?: Refusal;
}

export const PageStateContext = createContext<PageState | undefined>(undefined);

export function usePage(): PageState {
  return useContext(PageStateContext) as PageState;
}
