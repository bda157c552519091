using System;
using System.Collections.Generic;
using System.Linq;

namespace Guildhall
{
    /// <summary>A battle at one moment. It never changes afterwards.</summary>
    public sealed class ReplayFrame
    {
        public double Tick { get; internal set; }

        /// <summary>In the order of the log's units.</summary>
        public IReadOnlyList<UnitState> Units { get; internal set; }

        public IReadOnlyList<CellState> Cells { get; internal set; }

        public bool Overtime { get; internal set; }
    }

    /// <summary>A unit at one moment. A guildmaster is never alive, since it has no body.</summary>
    public sealed class UnitState
    {
        /// <summary>Its index in the log's units, which is how events refer to it.</summary>
        public int Index { get; internal set; }

        /// <summary>The side that it now fights for: "a", "b" or "neutral".</summary>
        public string Team { get; internal set; } = "neutral";

        /// <summary>A barrel, a door, a mine or the like.</summary>
        public bool IsObject { get; internal set; }

        public string RelicId { get; internal set; }
        public string VesselId { get; internal set; }
        public string GuildmasterId { get; internal set; }

        /// <summary>The index of the unit that summoned it.</summary>
        public int? Summoner { get; internal set; }

        /// <summary>The wave that it came with, from 1.</summary>
        public int? Wave { get; internal set; }

        public bool Alive { get; internal set; }

        /// <summary>
        /// True while it is out of sight in a live battle. The other fields are then as they were last seen.
        /// </summary>
        public bool Concealed { get; internal set; }

        public double X { get; internal set; }
        public double Y { get; internal set; }

        /// <summary>Per second.</summary>
        public double Vx { get; internal set; }

        /// <summary>Per second.</summary>
        public double Vy { get; internal set; }

        public double Size { get; internal set; }
        public double Health { get; internal set; }
        public double MaxHealth { get; internal set; }
        public double Resource { get; internal set; }
        public double MaxResource { get; internal set; }

        /// <summary>The sum of its effects' shields.</summary>
        public double Shield => Effects.Sum(effect => effect.Shield);

        public UnitStatus Flags { get; internal set; }

        /// <summary>The relic that it fights as: its own, or one that it has copied or turned into.</summary>
        public string Form { get; internal set; }

        /// <summary>Set once a door has been opened or closed.</summary>
        public bool? Open { get; internal set; }

        /// <summary>The index of the unit that it last attacked.</summary>
        public int? Target { get; internal set; }

        /// <summary>Its other pools, such as action points.</summary>
        public IReadOnlyDictionary<string, PoolState> Pools { get; internal set; } =
            new Dictionary<string, PoolState>();

        public IReadOnlyList<EffectState> Effects { get; internal set; } = new EffectState[0];

        /// <summary>Null unless it is casting.</summary>
        public CastState Casting { get; internal set; }

        /// <summary>The tick at which it was at X and Y.</summary>
        internal double PlacedAtTick;

        /// <summary>The copy shares the nested values, which are replaced and never changed.</summary>
        internal UnitState Copy() => (UnitState)MemberwiseClone();

        internal void Place(double tick, double x, double y)
        {
            PlacedAtTick = tick;
            X = x;
            Y = y;
        }

        internal void MoveOn(double tick, int ticksPerSecond)
        {
            var seconds = (tick - PlacedAtTick) / ticksPerSecond;
            Place(tick, X + Vx * seconds, Y + Vy * seconds);
        }

        /// <summary>Takes what the description gives, and keeps what it leaves out.</summary>
        internal void Identify(LoggedUnit unit)
        {
            Team = unit.Team;
            IsObject = unit.Object ?? IsObject;
            RelicId = unit.RelicId ?? RelicId;
            VesselId = unit.VesselId ?? VesselId;
            GuildmasterId = unit.GuildmasterId ?? GuildmasterId;
            Summoner = unit.Summoner ?? Summoner;
            Wave = unit.Wave ?? Wave;
            Form = Form ?? unit.RelicId;
            Concealed = false;
        }
    }

    [Flags]
    public enum UnitStatus
    {
        None = 0,
        CannotMove = 1,
        CannotAttack = 2,
        CannotCast = 4,
        Taunted = 8,
        Hidden = 16,
        Invulnerable = 32,
    }

    public sealed class EffectState
    {
        public string Id { get; internal set; }

        /// <summary>The unit that caused it, or -1 if that was not seen.</summary>
        public int Source { get; internal set; }

        public int Stacks { get; internal set; }

        /// <summary>Null if it has no end.</summary>
        public int? EndsAtTick { get; internal set; }

        /// <summary>What it can still absorb.</summary>
        public double Shield { get; internal set; }

        internal EffectState Copy() => (EffectState)MemberwiseClone();
    }

    public sealed class PoolState
    {
        public double Value { get; internal set; }
        public double Max { get; internal set; }
    }

    public sealed class CastState
    {
        public string Ability { get; internal set; }
        public int Target { get; internal set; }
        public int FromTick { get; internal set; }
        public int ToTick { get; internal set; }
    }

    /// <summary>A surface or a cloud on one cell of a grid.</summary>
    public sealed class CellState
    {
        /// <summary>"surface" or "cloud".</summary>
        public string Layer { get; internal set; }

        public int X { get; internal set; }
        public int Y { get; internal set; }
        public string Id { get; internal set; }
        public string Magic { get; internal set; }
    }
}
