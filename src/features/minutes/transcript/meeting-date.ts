export { findFullDate } from '../../../core/dates/index.ts';
