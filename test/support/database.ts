export { createDatabase } from '#store/scratch';
