export { audit, type AuditReport } from './ledger/audit.js';
export { MetaModule } from './meta.module.js';
export { Retention } from './retention/retention.js';
