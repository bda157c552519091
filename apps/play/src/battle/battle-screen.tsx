import { useGoBack } from '../game/index.js';
import { Button } from '../parts/index.js';

export const BattleScreen = ({ id }: { id: string }) => <Button onClick={useGoBack()}>Leave battle {id}</Button>;
