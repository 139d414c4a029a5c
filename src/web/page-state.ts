import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { ErrorAdvice } from '../core/errors.ts';
import type { User } from '../core/users.ts';
import type { Config } from '../platform/config.ts';
import type { Submission } from './route.ts';

export interface Problem {
  message: string;
  link?: ErrorAdvice['link'];
  status: number;
}

/** A form that was refused, so that its page can show why and keep what was typed. */
export interface Refusal extends Omit<Submission, 'allFiles'>, Problem {
  action: string;
  /** Set while the page is rendered, once it has shown that form. */
  formShown?: boolean;
}

export interface PageState {
  config: Config;
  user?: User;
  now: Date;
  /** Path and query of the page. */
  url: string;
  csrfToken: string;
  ticket?: string;
  notice?: string;
  refusal?: Refusal;
}

export const PageStateContext = createContext<PageState | undefined>(undefined);

export function usePage(): PageState {
  return useContext(PageStateContext) as PageState;
}
