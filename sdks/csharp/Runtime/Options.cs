using System;
using System.Threading;

namespace Guildhall
{
    public sealed class ClientOptions
    {
        /// <summary>Where to save the session's tokens. By default they are kept only in memory.</summary>
        public ITokenStorage Storage { get; set; }

        /// <summary>How long a call is retried after a transient failure.</summary>
        public TimeSpan RetryFor { get; set; } = TimeSpan.FromSeconds(30);

        /// <summary>How long one attempt waits for its reply.</summary>
        public TimeSpan Timeout { get; set; } = TimeSpan.FromSeconds(15);

        /// <summary>Your client's own version, such as "1.12.0". A game can refuse old ones.</summary>
        public string ClientVersion { get; set; }

        /// <summary>
        /// The context on which the client calls its storage and transports. By default it is the constructor's
        /// caller's.
        /// </summary>
        public SynchronizationContext Context { get; set; }

        /// <summary>By default a <see cref="SystemHttpTransport"/>.</summary>
        public IHttpTransport Http { get; set; }

        /// <summary>By default a <see cref="SystemSocketTransport"/>.</summary>
        public ISocketTransport Sockets { get; set; }

        /// <summary>By default a <see cref="SystemClock"/>.</summary>
        public IClock Clock { get; set; }

        /// <summary>Gives a checked copy with every default filled in.</summary>
        internal ClientOptions Resolve()
        {
            if (RetryFor < TimeSpan.Zero) throw new ArgumentException("RetryFor must not be negative.");
            if (Timeout <= TimeSpan.Zero || Timeout > TimeSpan.FromDays(1))
                throw new ArgumentException("Timeout must be more than zero, and a day at most.");
            var copy = (ClientOptions)MemberwiseClone();
            copy.Context = Context ?? SynchronizationContext.Current;
            copy.Http = Http ?? new SystemHttpTransport();
            copy.Sockets = Sockets ?? new SystemSocketTransport();
            copy.Clock = Clock ?? new SystemClock();
            return copy;
        }
    }

    public sealed class CallOptions
    {
        /// <summary>
        /// By default each call gets a new key. Give your own to repeat a change safely after a restart.
        /// </summary>
        public string IdempotencyKey { get; set; }

        public Via Via { get; set; }

        /// <summary>Overrides the client's RetryFor for this call.</summary>
        public TimeSpan? RetryFor { get; set; }
    }

    public enum Via
    {
        /// <summary>The socket while it is open, and otherwise REST.</summary>
        Auto,
        Rest,

        /// <summary>The socket, which is opened if need be.</summary>
        Socket,
    }
}
