using System;
using System.Collections.Generic;
using System.Threading;

namespace Guildhall
{
    /// <summary>A client's listeners. Each is called on the context on which it was added.</summary>
    internal sealed class Listeners
    {
        readonly Dictionary<object, List<Listener>> byEvent = new Dictionary<object, List<Listener>>();
        readonly SynchronizationContext fallback;
        readonly CancellationToken lifetime;

        /// <summary>The fallback serves listeners that were added on a thread without a context.</summary>
        public Listeners(SynchronizationContext fallback, CancellationToken lifetime)
        {
            this.fallback = fallback;
            this.lifetime = lifetime;
        }

        /// <summary>The key of a push is its name. The client's own events have keys that no name equals.</summary>
        public IDisposable Add<T>(object key, Action<T> callback)
        {
            if (callback == null) throw new ArgumentNullException(nameof(callback));
            var context = SynchronizationContext.Current ?? fallback;
            var listener = new Listener { Callback = data => callback((T)data), Context = context };
            List<Listener> listeners;
            lock (byEvent)
            {
                if (!byEvent.TryGetValue(key, out listeners)) byEvent[key] = listeners = new List<Listener>();
                listeners.Add(listener);
            }
            return new Disposable(() =>
            {
                listener.IsRemoved = true;
                lock (byEvent)
                {
                    listeners.Remove(listener);
                    if (listeners.Count == 0) byEvent.Remove(key);
                }
            });
        }

        /// <summary>For an event that will not happen again. Calls that are already posted still run.</summary>
        public void Forget(object key)
        {
            lock (byEvent) byEvent.Remove(key);
        }

        /// <summary>
        /// Each call is posted apart, so a listener that throws harms neither the others nor the client.
        /// </summary>
        public void Emit(object key, object data)
        {
            Listener[] listeners;
            lock (byEvent)
            {
                if (!byEvent.ContainsKey(key)) return;
                listeners = byEvent[key].ToArray();
            }
            foreach (var listener in listeners)
            {
                listener.Context.Post(_ =>
                {
                    if (!listener.IsRemoved && !lifetime.IsCancellationRequested) listener.Callback(data);
                }, null);
            }
        }

        sealed class Listener
        {
            public Action<object> Callback;
            public SynchronizationContext Context;
            public volatile bool IsRemoved;
        }
    }

    internal enum ClientEvent
    {
        Connected,
        Disconnected,
        ConnectionRefused,
        Unsubscribed,
        SignedOut,
        Binary,
    }
}
