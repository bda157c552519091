export { createDatabase } from '#store/scratch';
export { createTestDatabase } from '../../libs/testing/src/database.js';
