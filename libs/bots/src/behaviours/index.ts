import type { Behaviour } from '../bot.js';
import { arena } from './arena.js';
import { arrange } from './arrange.js';
import { besiege } from './besiege.js';
import { campaign } from './campaign.js';
import { chat } from './chat.js';
import { choose } from './choose.js';
import { donate } from './donate.js';
import { equip } from './equip.js';
import { gather } from './gather.js';
import { govern } from './govern.js';
import { hunt } from './hunt.js';
import { join } from './join.js';
import { lead } from './lead.js';
import { mail } from './mail.js';
import { outfit } from './outfit.js';
import { recruit } from './recruit.js';
import { save } from './save.js';
import { sell } from './sell.js';
import { shop } from './shop.js';
import { steer } from './steer.js';
import { teach } from './teach.js';
import { train } from './train.js';
import { upgrade } from './upgrade.js';

export const BEHAVIOURS: readonly Behaviour[] = [
  arena,
  arrange,
  besiege,
  campaign,
  chat,
  choose,
  donate,
  equip,
  gather,
  govern,
  hunt,
  join,
  lead,
  mail,
  outfit,
  recruit,
  save,
  sell,
  shop,
  steer,
  teach,
  train,
  upgrade,
];
