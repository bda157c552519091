import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from './generated/client.js';

/** The deployment's PostgreSQL. A class, so that it also serves as the injection token. */
export class Database extends PrismaClient {
  constructor(url: string, { connections = 8 } = {}) {
    super({ adapter: new PrismaPg({ connectionString: url, max: connections }) });
  }
}
