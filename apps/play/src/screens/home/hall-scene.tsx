import { Landscape } from '../../parts/index.js';

const WALL = '#3a3a72';
const SHADE = '#2b2b5c';
const ROOF = '#1c1c44';
const LIGHT = '#ffd27a';

const Window = ({ x, y, width = 12 }: { x: number; y: number; width?: number }) => (
  <path d={`M${x - width / 2} ${y}v${-width * 1.3}a1 1 0 0 1 ${width} 0v${width * 1.3}z`} fill={LIGHT} />
);

function Tower({ x, top, width }: { x: number; top: number; width: number }) {
  const half = width / 2;
  const peak = top - width * 1.25;
  return (
    <>
      <path d={`M${x - half} 0V${top}h${width}V0z`} fill={WALL} />
      <path d={`M${x - half} 0V${top}h${width}v9H${x - half / 3}V0z`} fill={SHADE} />
      <path
        d={`M${x - half - 9} ${top}Q${x - 10} ${top - half} ${x} ${peak}Q${x + 10} ${top - half} ${x + half + 9} ${top}z`}
        fill={ROOF}
      />
      <path d={`M${x} ${peak + 6}v-30`} stroke={ROOF} strokeWidth="2.5" />
      <path className="pennant" d={`M${x + 1} ${peak - 24}q16-3 32 7q-16 1-32 8z`} fill="#f2586b" />
      <Window x={x + 2} y={top + 44} />
      <Window x={x + 2} y={top + 92} width={8} />
    </>
  );
}

/** The origin is the middle of the doorstep. */
const HALL = (
  <g transform="translate(800 478)">
    <path d={`M-250 0v-58${'h12v8h10v-8'.repeat(22)}h16V0z`} fill={SHADE} />
    <Tower x={-232} top={-112} width={40} />
    <Tower x={232} top={-112} width={40} />
    <Tower x={-34} top={-232} width={40} />
    <path d="M-130 0v-108h260V0z" fill={SHADE} />
    <path d="M-140-104l26-52h228l26 52z" fill={ROOF} />
    <Tower x={-134} top={-164} width={54} />
    <Tower x={134} top={-150} width={54} />
    <path d="M-70 0v-136l70-72 70 72V0z" fill="#484687" />
    <path d="M-84-128l84-92 84 92-12 6-72-76-72 76z" fill={ROOF} />
    <circle cy="-138" r="21" fill={LIGHT} stroke={ROOF} strokeWidth="4" />
    <path d="M0-159v42M-21-138h42M-15-153l30 30M15-153l-30 30" stroke={ROOF} strokeWidth="2" />
    {[-1, 1].map((side) => (
      <g key={side} transform={`scale(${side} 1)`}>
        <path d="M38-112h22v62l-11-9-11 9z" fill="#d9485f" />
        <path d="M49-98l6 9-6 9-6-9zM35-114h28v4H35z" fill={LIGHT} />
        <Window x={88} y={-56} />
      </g>
    ))}
    <path d="M-31 0v-58a31 31 0 0 1 62 0V0z" fill={ROOF} />
    <path d="M-24 0v-57a24 24 0 0 1 48 0V0z" fill={LIGHT} />
    <path d="M-24 0v-57a24 24 0 0 1 12-21V0zM24 0v-57a24 24 0 0 0-12-21V0z" fill="#b9692f" />
    <radialGradient id="hall-glow">
      <stop stopColor={LIGHT} stopOpacity="0.4" />
      <stop offset="1" stopColor={LIGHT} stopOpacity="0" />
    </radialGradient>
    <circle cy="-36" r="130" fill="url(#hall-glow)" />
  </g>
);

export const HallScene = () => (
  <Landscape seed="hall" mood="dusk">
    <circle cx="882" cy="212" r="120" fill="url(#hall-glow)" />
    <circle cx="882" cy="212" r="34" fill="#fff3d6" />
    {HALL}
  </Landscape>
);
