import type { Context } from '../../core/context.ts';

export const meetingPath = (noteId: string): string => `/meetings/${noteId}`;
export const previewPath = (previewId: string): string => `/meetings/previews/${previewId}`;
export const seriesPath = (name: string): string => `/meetings/series?${new URLSearchParams({ name })}`;
export const absolute = (ctx: Context, path: string): string => `${ctx.config.PUBLIC_URL}${path}`;

export const NOTES_URI = 'minutehand://notes';
export const MINUTES_URI = 'minutehand://minutes';
export const TEMPLATE_URI = 'minutehand://templates/minutes';
