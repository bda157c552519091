/** A march's state, by the code that clients see. */
export const State = {
  idle: 0,
  staying: 1,
  retreating: 2,
  occupying: 3,
  gathering: 4,
  garrisoning: 5,
  besieging: 6,
  transferred: 7,
  rallied: 8,
  recruiting: 9,
  arrived: 10,
  marching: 100,
  transferring: 101,
  rallying: 102,
  transporting: 103,
  fighting: 200,
  waiting: 201,
} as const;

export type State = (typeof State)[keyof typeof State];

const { idle, staying, retreating, occupying, gathering, garrisoning, besieging, transferred, rallied } = State;
const { recruiting, arrived, marching, transferring, rallying, transporting, fighting, waiting } = State;

const MOVING = [marching, transferring, rallying, transporting];
const SETTLED = [idle, staying, occupying, gathering, garrisoning, besieging, transferred, rallied, recruiting];
/** Whatever a march does, an order can send it off and an enemy can engage it. */
const CALLED_AWAY = [...MOVING, retreating, fighting];

/** The states that may follow each state, beside itself. */
export const TRANSITIONS: Readonly<Record<State, readonly State[]>> = {
  [idle]: CALLED_AWAY,
  [staying]: CALLED_AWAY,
  [retreating]: [arrived],
  [occupying]: [...CALLED_AWAY, gathering],
  [gathering]: CALLED_AWAY,
  [garrisoning]: [...CALLED_AWAY, waiting],
  [besieging]: [...CALLED_AWAY, waiting, arrived],
  [transferred]: CALLED_AWAY,
  [rallied]: CALLED_AWAY,
  [recruiting]: [...CALLED_AWAY, transferred, staying],
  [arrived]: [...CALLED_AWAY, ...SETTLED],
  [marching]: [...CALLED_AWAY, waiting, arrived],
  [transferring]: [...CALLED_AWAY, waiting, arrived],
  [rallying]: [...CALLED_AWAY, waiting, arrived],
  [transporting]: [...CALLED_AWAY, waiting, arrived],
  [fighting]: [...SETTLED, waiting, arrived, retreating],
  [waiting]: [...CALLED_AWAY, arrived, garrisoning, besieging],
};

export const isMoving = (state: State): boolean => state >= marching && state <= transporting;

/** A tile's defence lists, in the order in which a newcomer meets them. The home army meets raiders only. */
export const DEFENCE_LISTS: readonly (readonly State[])[] = [
  [garrisoning],
  [occupying],
  [besieging],
  MOVING,
  [staying, arrived],
  [transferred, rallied],
  [recruiting],
  [gathering],
  [idle],
];

export const stateName = (state: State): string => Object.entries(State).find(([, code]) => code === state)![0];
