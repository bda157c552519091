import { alliancesContract, chatContract, mailContract, moderationContract, worldContract } from '#plugins/contracts';
import type { Operation } from '#protocol';
import { admin } from '#protocol/admin';
import { words } from '../format.js';

const alliances = alliancesContract.operations;
const cases = moderationContract.operations;
const mail = mailContract.operations;
const worlds = worldContract.operations;

const ACTION_LABELS: [Pick<Operation, 'name'>, string][] = [
  [admin.signIn, 'Signed in'],
  [admin.signOut, 'Signed out'],
  [admin.changePassword, 'Changed their password'],
  [admin.ban, 'Banned'],
  [admin.unban, 'Lifted the ban'],
  [admin.mute, 'Muted'],
  [{ name: 'admin.players.unmute' }, 'Unmuted'],
  [admin.renamePlayer, 'Renamed'],
  [admin.exportPlayer, 'Exported'],
  [admin.deletePlayer, 'Deleted'],
  [admin.grant, 'Granted'],
  [admin.revoke, 'Revoked'],
  [admin.forgive, 'Forgave a debt'],
  [admin.retryBattle, 'Retried a battle'],
  [admin.retryParked, 'Sent a parked message again'],
  [admin.retryAllParked, 'Sent parked messages again'],
  [admin.uploadRelease, 'Uploaded'],
  [admin.activateRelease, 'Activated'],
  [admin.rollBack, 'Rolled back'],
  [admin.cancelActivation, 'Cancelled the activation'],
  [admin.createOperator, 'Added an operator'],
  [admin.updateOperator, 'Changed an operator'],
  [admin.removeOperator, 'Removed an operator'],
  [admin.createKey, 'Made a key'],
  [admin.revokeKey, 'Revoked a key'],
  [alliances.renameAlliance, 'Renamed an alliance'],
  [cases.resolveCase, 'Resolved a case'],
  [cases.dismissCase, 'Dismissed a case'],
  [chatContract.operations.deleteMessage, 'Deleted a message'],
  [mail.mailPlayer, 'Mailed'],
  [mail.mailEveryone, 'Mailed everyone'],
  [mail.mailSegment, 'Mailed a segment'],
  [worlds.addWorld, 'Added a world'],
  [worlds.renameWorld, 'Renamed a world'],
  [worlds.closeWorld, 'Closed a world'],
  [worlds.reopenWorld, 'Reopened a world'],
  [worlds.removeWorld, 'Removed a world'],
  [worlds.recallMarch, 'Recalled a march'],
];

/** An action of the audit log in words. Any that is not listed, such as a studio's, is shown by its own name. */
export const describeAction = (action: string) =>
  ACTION_LABELS.find(([{ name }]) => name === `admin.${action}`)?.[1] ?? action.split('.').map(words).join(': ');
