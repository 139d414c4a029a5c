import { parse } from 'cookie';
import type { Request, Response } from 'express';
import type { Config } from '../platform/config.ts';

/** HttpOnly and SameSite=Lax; over HTTPS also Secure and `__Host-`. */
export interface Cookies {
  get(name: string): string | undefined;
  /** Without `seconds`, the cookie lasts until the browser closes. */
  set(name: string, value: string, seconds?: number): void;
  clear(name: string): void;
}

export function cookiesOf(config: Config, req: Request, res: Response): Cookies {
  const secure = config.PUBLIC_URL.startsWith('https:');
  const fullName = (name: string): string => `${secure ? '__Host-' : ''}minutehand_${name}`;
  const options = { httpOnly: true, sameSite: 'lax', secure, path: '/' } as const;
  const values = parse(req.headers.cookie ?? '');
  return {
    get: (name) => values[fullName(name)],
    set(name, value, seconds): void {
      values[fullName(name)] = value;
      res.cookie(fullName(name), value, { ...options, ...(seconds && { maxAge: seconds * 1000 }) });
    },
    clear(name): void {
      values[fullName(name)] = undefined;
      res.clearCookie(fullName(name), options);
    },
  };
}
