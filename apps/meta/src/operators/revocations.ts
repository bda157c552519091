import { Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { subtractGoods } from '#server';
import { cancelDebts } from '../guild/debts.js';
import { noteDebt, noteForgiven } from '../guild/forgiveness.js';
import { command, type Handler } from '../guild/handlers.js';
import { debtsOf } from '../guild/refills.js';
import { revoke } from '../guild/revocation.js';

export const revocations: Handler[] = [
  command(admin.revoke, (draft, { goods, reference, shortfall = 'refuse' }) => {
    const cause = { reason: 'operator.revoke', reference };
    const taken = revoke(draft, goods, cause);
    const missing = subtractGoods(goods, taken);
    const [asset] = Object.keys(missing);
    if (asset !== undefined && shortfall === 'refuse') {
      const detail = `This takes ${goods[asset]} of ${asset}; ${goods[asset]! - missing[asset]!} can be taken.`;
      throw new Problem('insufficient_holdings', `${detail} To take those, set "shortfall" to "waive" or "debt".`);
    }
    const untouched = Object.fromEntries(Object.entries(missing).filter(([name]) => !Object.hasOwn(taken, name)));
    // A misspelt asset must not pass for one that is used up, nor become a debt that nothing can settle.
    draft.release.requireGoods(shortfall === 'debt' ? missing : untouched);
    if (shortfall === 'debt') {
      draft.postDebts(missing, cause);
      noteDebt(draft, cause.reason, missing);
    }
    draft.pushes.push({ event: 'reload', data: {} });
    draft.audit({ target: draft.id, details: { goods, reference, ...(asset !== undefined && { taken, shortfall }) } });
    return { holdings: draft.document.holdings, taken, debts: debtsOf(draft) };
  }),

  command(admin.forgive, (draft, { goods: wanted = debtsOf(draft) }) => {
    const goods = cancelDebts(draft, wanted, { reason: 'operator.forgive' });
    if (Object.keys(goods).length === 0) throw new Problem('not_found', 'The guild has no such debt.');
    noteForgiven(draft, goods);
    draft.emit('debt.forgiven', { goods });
    draft.pushes.push({ event: 'reload', data: {} });
    draft.audit({ target: draft.id, details: { goods } });
    return { forgiven: goods, debts: debtsOf(draft) };
  }),
];
