using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Guildhall
{
    /// <summary>
    /// Runs work one piece at a time and in order, on another context or else on the thread pool. All of a client's
    /// state is changed here, so it needs no locks. That is also why the client never uses ConfigureAwait(false),
    /// which besides would hang where there is no thread pool, as in WebGL.
    /// </summary>
    internal sealed class SerialContext : SynchronizationContext
    {
        readonly SynchronizationContext host;
        readonly Queue<Action> queue = new Queue<Action>();
        bool isBusy;

        public SerialContext(SynchronizationContext host)
        {
            this.host = host;
        }

        public override SynchronizationContext CreateCopy() => this;

        public override void Post(SendOrPostCallback callback, object state) => Post(() => callback(state));

        public void Post(Action work)
        {
            if (!EnqueueIfBusy(work, alwaysEnqueue: true)) ScheduleDrain();
        }

        /// <summary>Runs the work at once where it can, since an engine runs posted work a frame later.</summary>
        public void Dispatch(Action work)
        {
            if (Current != host) Post(work);
            else if (!EnqueueIfBusy(work, alwaysEnqueue: false)) RunHere(work);
        }

        public Task<T> Run<T>(Func<Task<T>> work)
        {
            var outcome = new TaskCompletionSource<T>();
            Dispatch(() => Async.Forward(work, outcome));
            return outcome.Task;
        }

        public Task Run(Func<Task> work) => Run(() => Async.WithResult(work()));

        /// <summary>If this gives false, the caller has made the context busy and must see the queue drained.</summary>
        bool EnqueueIfBusy(Action work, bool alwaysEnqueue)
        {
            lock (queue)
            {
                var wasBusy = isBusy;
                isBusy = true;
                if (wasBusy || alwaysEnqueue) queue.Enqueue(work);
                return wasBusy;
            }
        }

        void ScheduleDrain()
        {
            if (host == null) ThreadPool.QueueUserWorkItem(_ => RunHere(Drain));
            else host.Post(_ => RunHere(Drain), null);
        }

        void RunHere(Action work)
        {
            var previous = Current;
            SetSynchronizationContext(this);
            try
            {
                work();
            }
            finally
            {
                SetSynchronizationContext(previous);
                bool hasMore;
                lock (queue) isBusy = hasMore = queue.Count > 0;
                if (hasMore) ScheduleDrain();
            }
        }

        void Drain()
        {
            while (true)
            {
                Action work;
                lock (queue)
                {
                    if (queue.Count == 0) return;
                    work = queue.Dequeue();
                }
                work();
            }
        }
    }
}
