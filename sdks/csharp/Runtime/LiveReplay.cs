using System;
using System.Collections.Generic;
using System.Linq;

namespace Guildhall
{
    /// <summary>
    /// A live battle as one side has seen it so far. In its log, a unit that was not in the first view is null.
    /// </summary>
    public sealed class LiveReplay : Replay
    {
        /// <summary>Takes the answer of LiveStateAsync from cursor 0.</summary>
        public LiveReplay(LiveState state) : base(EmptyLog(state))
        {
            if (!Extend(state))
                throw new ArgumentException("A live replay begins with the state from cursor 0.", nameof(state));
        }

        /// <summary>The number of events received so far. Pass it to LiveStateAsync to fetch the later ones.</summary>
        public int Cursor => Log.Events.Count;

        /// <summary>
        /// Appends the events of a push or a command's reply. Returns false if earlier events are missing.
        /// </summary>
        public bool Extend(LiveUpdate update) => Extend(update.From, update.Now, update.Events);

        /// <summary>
        /// Appends the events of a reply of LiveStateAsync. Returns false if earlier events are missing.
        /// </summary>
        public bool Extend(LiveState state) => Extend(state.From, state.Now, state.Events);

        internal static LoggedUnit Describe(LiveUnit unit) => new LoggedUnit
        {
            Team = unit.Team,
            Object = unit.Object,
            RelicId = unit.RelicId,
            VesselId = unit.VesselId,
            GuildmasterId = unit.GuildmasterId,
            Summoner = unit.Summoner,
            Wave = unit.Wave,
        };

        bool Extend(long from, long now, List<BattleEvent> events)
        {
            if (from > Cursor) return false;
            Log.Events.AddRange(events.Skip(Cursor - (int)from));
            Log.Ticks = Math.Max(Log.Ticks, (int)now);
            return true;
        }

        static EventLog EmptyLog(LiveState state)
        {
            var view = state.View;
            var units = new List<LoggedUnit>();
            foreach (var unit in view.Units)
            {
                while (units.Count <= unit.Unit) units.Add(null);
                var logged = units[unit.Unit] = Describe(unit);
                // The view is of the present, whereas these two come with events.
                logged.Summoner = logged.Wave = null;
            }
            return new EventLog
            {
                Clock = view.Clock,
                Grid = view.Grid,
                Arena = view.Arena,
                TicksPerSecond = view.TicksPerSecond,
                Units = units,
                Events = new List<BattleEvent>(),
            };
        }
    }
}
