import { z } from 'zod';
import { AppError } from './errors.ts';

interface CursorFormat<Position> {
  write(position: Position): string;
  read(cursor: string): Position;
}

/** A time in a cursor, within the years that Postgres and JavaScript write alike. */
export const cursorTime = z.codec(
  z.int().min(Date.parse('0001-01-01')).max(Date.parse('9999-12-31T23:59:59.999Z')),
  z.date(),
  {
    decode: (millis) => new Date(millis),
    encode: (date) => date.getTime(),
  },
);

/** Every list's cursor is the values of these fields, in their order, as JSON in base64url. */
export function defineCursor<Fields extends Record<string, z.ZodType>>(
  fields: Fields,
): CursorFormat<z.output<z.ZodObject<Fields>>> {
  const position = z.object(fields);
  const names = Object.keys(fields);
  return {
    write(value): string {
      const encoded: Record<string, unknown> = position.encode(value);
      return Buffer.from(JSON.stringify(names.map((name) => encoded[name]))).toString('base64url');
    },
    read(cursor): z.output<typeof position> {
      try {
        const values = z
          .array(z.unknown())
          .length(names.length)
          .parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
        return position.parse(Object.fromEntries(names.map((name, index) => [name, values[index]])));
      } catch {
        throw new AppError('invalid_cursor', 'That does not continue this list.', {
          fix: {
            tool: 'Pass next_cursor unchanged, or leave cursor out to start again.',
            page: 'Open the list again.',
          },
        });
      }
    },
  };
}

/** For lists that cannot change, such as the lines of a note. */
export const offsetCursor = defineCursor({ offset: z.int32().nonnegative() });
