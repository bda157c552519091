using System;
using System.Collections.Generic;

namespace Guildhall
{
    /// <summary>
    /// Reads an event log as the state of every unit at any tick, in any order. Use it from one thread at a time.
    /// </summary>
    public class Replay
    {
        /// <summary>A seek goes back to the nearest kept state, so it never reads more events than this.</summary>
        const int EventsPerKeyframe = 128;

        readonly List<ReplayScene> keyframes = new List<ReplayScene>();

        public Replay(EventLog log)
        {
            if (log?.Units == null || log.Events == null || log.TicksPerSecond <= 0)
                throw new ArgumentException(
                    "This is not an event log: it needs units, events and ticksPerSecond.", nameof(log));
            Log = log;
            keyframes.Add(new ReplayScene(log.Units, log.TicksPerSecond));
        }

        public EventLog Log { get; }

        /// <summary>
        /// Returns the state after all events of a tick. The tick may be a fraction, and is clamped to the battle's
        /// length.
        /// </summary>
        public ReplayFrame At(double tick)
        {
            tick = Math.Max(0, Math.Min(tick, Log.Ticks));
            var end = CountUpTo(tick);
            var keyframe = Math.Min(end / EventsPerKeyframe, keyframes.Count - 1);
            var scene = keyframes[keyframe].Copy();
            for (var next = keyframe * EventsPerKeyframe; next < end;)
            {
                ReplayRules.Apply(Log.Events[next++], scene);
                if (next == keyframes.Count * EventsPerKeyframe) keyframes.Add(scene.Copy());
            }
            return scene.IntoFrame(tick);
        }

        /// <summary>
        /// The events after one tick, up to and including another: what to animate between two frames.
        /// </summary>
        public List<BattleEvent> Between(double afterTick, double toTick)
        {
            var start = CountUpTo(afterTick);
            return Log.Events.GetRange(start, Math.Max(0, CountUpTo(toTick) - start));
        }

        int CountUpTo(double tick)
        {
            int low = 0, high = Log.Events.Count;
            while (low < high)
            {
                var middle = (low + high) / 2;
                if (Log.Events[middle].Tick <= tick) low = middle + 1;
                else high = middle;
            }
            return low;
        }
    }
}
