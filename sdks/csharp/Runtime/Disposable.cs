using System;
using System.Threading;

namespace Guildhall
{
    /// <summary>Runs its action the first time that it is disposed.</summary>
    internal sealed class Disposable : IDisposable
    {
        Action action;

        public Disposable(Action action)
        {
            this.action = action;
        }

        public void Dispose() => Interlocked.Exchange(ref action, null)?.Invoke();
    }
}
