using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>The source of all of a client's pauses and timeouts.</summary>
    public interface IClock
    {
        /// <summary>The time since any fixed moment. It never goes back.</summary>
        TimeSpan Elapsed { get; }

        /// <summary>Calls back once after the delay, on any thread, unless the result is disposed first.</summary>
        IDisposable Schedule(TimeSpan delay, Action callback);
    }

    /// <summary>The default clock. It uses timers, which WebGL lacks.</summary>
    public sealed class SystemClock : IClock
    {
        readonly Stopwatch stopwatch = Stopwatch.StartNew();

        public TimeSpan Elapsed => stopwatch.Elapsed;

        public IDisposable Schedule(TimeSpan delay, Action callback)
        {
            // This constructor makes the timer its own state, which keeps it from being collected while it waits.
            var timer = new Timer(_ => callback());
            timer.Change((int)Math.Min(delay.TotalMilliseconds, int.MaxValue), Timeout.Infinite);
            return timer;
        }
    }

    /// <summary>A clock that the game's loop moves, for where there are no timers. Use it from one thread.</summary>
    public sealed class FrameClock : IClock
    {
        readonly List<Alarm> alarms = new List<Alarm>();

        public TimeSpan Elapsed { get; private set; }

        public IDisposable Schedule(TimeSpan delay, Action callback)
        {
            var alarm = new Alarm { Due = Elapsed + delay, Callback = callback };
            alarms.Insert(alarms.FindLastIndex(other => other.Due <= alarm.Due) + 1, alarm);
            return new Disposable(() => alarms.Remove(alarm));
        }

        /// <summary>Call this in each frame, with the real time since the last.</summary>
        public void Advance(double seconds)
        {
            if (!(seconds >= 0)) throw new ArgumentOutOfRangeException(nameof(seconds), "A clock only moves forward.");
            // TimeSpan.FromSeconds rounds to milliseconds on Mono, which would make the clock drift.
            Elapsed += TimeSpan.FromTicks((long)Math.Round(seconds * TimeSpan.TicksPerSecond));
            while (alarms.Count > 0 && alarms[0].Due <= Elapsed)
            {
                var alarm = alarms[0];
                alarms.RemoveAt(0);
                alarm.Callback();
            }
        }

        sealed class Alarm
        {
            public TimeSpan Due;
            public Action Callback;
        }
    }

    /// <summary>It counts on from the device's wall clock, since a stopwatch may stand still while a phone sleeps.</summary>
    internal sealed class ServerClock
    {
        long offsetTicks;

        public DateTimeOffset Now => DateTimeOffset.UtcNow.AddTicks(Interlocked.Read(ref offsetTicks));

        /// <summary>Passes on the reply to a request just sent. The server read its clock about halfway to it.</summary>
        public async Task<JToken> SetByAsync(Operation operation, Task<JToken> reply)
        {
            var sentAt = DateTimeOffset.UtcNow;
            var output = await reply;
            if (operation != Operations.GameBootstrap && operation != Operations.GameTime) return output;
            var halfway = (sentAt.UtcTicks + DateTimeOffset.UtcNow.UtcTicks) / 2;
            Interlocked.Exchange(ref offsetTicks, ApiJson.Read<DateTimeOffset>(output["serverTime"]).UtcTicks - halfway);
            return output;
        }
    }
}
