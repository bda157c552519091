export { startRedis } from '#store/scratch';
