using System;
using System.Threading;
using System.Threading.Tasks;

namespace Guildhall
{
    /// <summary>Timeouts, pauses and retries, on the client's clock and context.</summary>
    internal sealed class Scheduler
    {
        const double FirstPauseMs = 100;
        const double LongestPauseMs = 5000;

        public static readonly TimeSpan Forever = TimeSpan.MaxValue;

        // Mono seeds from the time, so clients that were made together would pause alike.
        readonly Random random = new Random(Guid.NewGuid().GetHashCode());
        readonly IClock clock;

        public Scheduler(IClock clock, SerialContext context)
        {
            this.clock = clock;
            Context = context;
        }

        public SerialContext Context { get; }

        public TimeSpan Now => clock.Elapsed;

        public IDisposable After(TimeSpan delay, Action work)
        {
            var isWanted = true;
            var alarm = clock.Schedule(delay, () => Context.Post(() =>
            {
                if (isWanted) work();
            }));
            return new Disposable(() =>
            {
                isWanted = false;
                alarm.Dispose();
            });
        }

        public async Task PauseAsync(TimeSpan delay, CancellationToken token)
        {
            var elapsed = Async.Deferred<bool>();
            using (After(delay, () => elapsed.TrySetResult(true))) await Async.OrCanceled(elapsed.Task, token);
        }

        /// <summary>Random, so that clients that failed together do not come back together.</summary>
        public TimeSpan Backoff(int failures)
        {
            var longest = Math.Min(FirstPauseMs * Math.Pow(2, failures), LongestPauseMs);
            return TimeSpan.FromMilliseconds(longest * (0.5 + random.NextDouble() / 2));
        }

        /// <summary>
        /// Repeats an attempt while its failure is transient, and the next would begin within the limit.
        /// </summary>
        public async Task<T> RetryAsync<T>(Func<Task<T>> attempt, TimeSpan limit, CancellationToken token)
        {
            var start = Now;
            ProblemException unanswered = null;
            for (var failures = 0; ; failures++)
            {
                token.ThrowIfCancellationRequested();
                TimeSpan pause;
                try
                {
                    return await Async.OrCanceled(attempt(), token);
                }
                catch (ProblemException problem) when (problem.IsTransient)
                {
                    if (problem.Code == ProblemCode.OutcomeUnknown) unanswered = problem;
                    pause = problem.RetryAfter + Backoff(failures);
                    // An unanswered attempt may have been applied, even if a later one was refused.
                    if (Now - start + pause > limit) throw unanswered ?? problem;
                }
                await PauseAsync(pause, token);
            }
        }
    }
}
