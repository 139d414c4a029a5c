import type { Request, Response } from 'express';
import type { z } from 'zod';
import type { Context } from '../core/context.ts';
import { invoke } from '../core/invoke.ts';
import type { Operation } from '../core/operation.ts';
import type { Services } from '../core/services.ts';
import type { User } from '../core/users.ts';
import type { Cookies } from './cookies.ts';
import type { Reply } from './reply.ts';

export interface ChosenFile {
  name: string;
  bytes: Uint8Array;
}

export interface Submission {
  /** Text fields. Of a repeated name, the last value. */
  form: Record<string, string>;
  /** Every value of a repeated name, such as a group of checkboxes. */
  formList(name: string): string[];
  /** Chosen files by field name. Of several in one field, the last. */
  files: Record<string, ChosenFile>;
  /** Every chosen file, in order. */
  allFiles: ChosenFile[];
}

export interface PublicVisit extends Submission {
  services: Services;
  user: User | undefined;
  params: Record<string, string>;
  query: Record<string, string | undefined>;
  /** The page that the form was on. */
  back: string;
  cookies: Cookies;
  req: Request;
  res: Response;
}

export interface Visit extends PublicVisit {
  user: User;
  ctx: Context;
  /** Runs an operation as the user. Form text is read as the operation's types. */
  call<Output extends z.ZodType>(operation: Operation<z.ZodType, Output>, args?: object): Promise<z.output<Output>>;
}

/** The visit of a signed-in person, whose calls use this context. */
export function visitWith(visit: PublicVisit, ctx: Context): Visit {
  return { ...visit, user: ctx.user, ctx, call: (operation, args) => invoke(operation, args, ctx) };
}

export type Handler<Given> = (visit: Given) => Reply | Promise<Reply>;

export type Route = { method: 'get' | 'post' | 'put'; path: string; harmlessTwice?: boolean } & (
  | { access: 'user'; handle: Handler<Visit> }
  /** `machine` routes have no cookies or CSRF token, and read the body themselves. */
  | { access: 'public' | 'machine'; handle: Handler<PublicVisit> }
);

export const page = (path: string, handle: Handler<Visit>): Route => ({ method: 'get', path, access: 'user', handle });

/** An `AppError` shows the form's page again, with the message and what was typed. */
export const action = (path: string, handle: Handler<Visit>): Route => ({
  method: 'post',
  path,
  access: 'user',
  handle,
});

/** A form that only shows something, such as a preview, so that sending it again needs no guard. */
export const previewAction = (path: string, handle: Handler<Visit>): Route => ({
  ...action(path, handle),
  harmlessTwice: true,
});

export const publicPage = (path: string, handle: Handler<PublicVisit>): Route => ({
  method: 'get',
  path,
  access: 'public',
  handle,
});

export const publicAction = (path: string, handle: Handler<PublicVisit>): Route => ({
  method: 'post',
  path,
  access: 'public',
  handle,
});

/** A POST from another program, such as a webhook. An `AppError` is answered as JSON. */
export const endpoint = (path: string, handle: Handler<PublicVisit>): Route => ({
  method: 'post',
  path,
  access: 'machine',
  handle,
});
