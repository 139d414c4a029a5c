export { timersRoutes } from './settings.tsx';
