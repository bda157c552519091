using System;
using System.Threading;
using System.Threading.Tasks;

namespace Guildhall
{
    /// <summary>Ways to combine tasks that need no thread pool.</summary>
    internal static class Async
    {
        /// <summary>Whoever awaits it resumes after the code that completes it, never in the middle of that.</summary>
        public static TaskCompletionSource<T> Deferred<T>() =>
            new TaskCompletionSource<T>(TaskCreationOptions.RunContinuationsAsynchronously);

        public static async void Forward<T>(Func<Task<T>> work, TaskCompletionSource<T> outcome)
        {
            try
            {
                outcome.TrySetResult(await work());
            }
            catch (OperationCanceledException canceled)
            {
                outcome.TrySetCanceled(canceled.CancellationToken);
            }
            catch (Exception error)
            {
                outcome.TrySetException(error);
            }
        }

        public static async Task<bool> WithResult(Task work)
        {
            await work;
            return true;
        }

        /// <summary>Ends as the work does, or sooner if the token is canceled. The work itself goes on.</summary>
        public static async Task<T> OrCanceled<T>(Task<T> work, CancellationToken token)
        {
            var outcome = Deferred<T>();
            using (token.Register(() => outcome.TrySetCanceled(token)))
            {
                Forward(() => work, outcome);
                return await outcome.Task;
            }
        }

        /// <summary>Lets a request go on with nobody waiting for it.</summary>
        public static async void Abandon(Task request) => await IgnoreRefusal(request);

        /// <summary>For a request whose refusal or cancellation makes no difference.</summary>
        public static async Task IgnoreRefusal(Task request)
        {
            try
            {
                await request;
            }
            catch (Exception error) when (error is ProblemException || error is OperationCanceledException)
            {
            }
        }
    }
}
