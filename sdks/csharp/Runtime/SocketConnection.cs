using System;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>Keeps a signed-in socket open, and hands on each push once and in order.</summary>
    internal sealed class SocketConnection
    {
        /// <summary>
        /// No transport shows the server's pings, so after this much silence the client asks something.
        /// </summary>
        static readonly TimeSpan LongestSilence = TimeSpan.FromSeconds(45);

        readonly string url;
        readonly ClientOptions options;
        readonly SessionKeeper session;
        readonly Listeners listeners;
        readonly CancellationTokenSource stop = new CancellationTokenSource();
        volatile SocketChannel signedIn;
        SocketChannel latest;
        IDisposable probe;
        long? lastSeq;

        public SocketConnection(
            string url, ClientOptions options, Scheduler scheduler, SessionKeeper session, Listeners listeners)
        {
            this.url = url;
            this.options = options;
            this.session = session;
            this.listeners = listeners;
            Scheduler = scheduler;
            Topics = new TopicSubscriptions(this, listeners);
            Ready = scheduler.RetryAsync(OpenAsync, RetryFor, Stopping);
            KeepOpen();
        }

        /// <summary>A socket has signed in, and knows nothing of what the last one followed.</summary>
        public event Action SignedIn;

        public event Action<byte[]> ReceivedBytes;

        /// <summary>Ends when the first socket has signed in.</summary>
        public Task<JToken> Ready { get; }

        public TopicSubscriptions Topics { get; }

        public Scheduler Scheduler { get; }

        public TimeSpan RetryFor => options.RetryFor;

        public CancellationToken Stopping => stop.Token;

        public bool IsOpen => signedIn?.IsClosed == false;

        /// <summary>One attempt, on the socket that is open now.</summary>
        public async Task<JToken> RequestAsync(
            string op, JObject data, TimeSpan? timeout = null, string idempotencyKey = null)
        {
            if (!IsOpen) throw ProblemException.Unavailable("The socket is reconnecting.");
            return await signedIn.RequestAsync(op, data, timeout ?? options.Timeout, idempotencyKey);
        }

        public void Close()
        {
            latest?.Close("the client disconnected");
            stop.Cancel();
        }

        async void KeepOpen()
        {
            try
            {
                await Ready;
                while (true)
                {
                    ProbeAfterSilence(signedIn);
                    await signedIn.WhenClosed;
                    probe.Dispose();
                    listeners.Emit(ClientEvent.Disconnected, null);
                    await ReopenAsync();
                }
            }
            catch (Exception error)
            {
                // The first socket's failure is thrown to whoever asked for it. Nobody waits for a later one.
                if (lastSeq != null && !(error is OperationCanceledException))
                    listeners.Emit(ClientEvent.ConnectionRefused, error);
                Close();
            }
        }

        async Task ReopenAsync()
        {
            for (var failures = 0; ; failures++)
            {
                await Scheduler.PauseAsync(Scheduler.Backoff(failures), Stopping);
                try
                {
                    await Scheduler.RetryAsync(OpenAsync, Scheduler.Forever, Stopping);
                    return;
                }
                catch (ProblemException problem) when (problem.Code == ProblemCode.Internal)
                {
                    // A fault of the server is worth another try, unlike a ban or an ended session.
                }
            }
        }

        void ProbeAfterSilence(SocketChannel channel)
        {
            var left = channel.HeardAt + LongestSilence - Scheduler.Now;
            if (left <= TimeSpan.Zero)
            {
                Async.Abandon(channel.RequestAsync("content.release", new JObject(), options.Timeout));
                left = LongestSilence;
            }
            probe = Scheduler.After(left, () => ProbeAfterSilence(channel));
        }

        Task<JToken> OpenAsync() => session.AuthorizedAsync(async accessToken =>
        {
            Stopping.ThrowIfCancellationRequested();
            var channel = latest = new SocketChannel(url, options.Sockets, Scheduler, Deliver, Deliver);
            var auth = new JObject { { "accessToken", accessToken } };
            if (lastSeq != null) auth["lastSeq"] = lastSeq;
            if (options.ClientVersion != null) auth["clientVersion"] = options.ClientVersion;
            try
            {
                return await channel.RequestAsync(
                    "auth", auth, options.Timeout, accept: reply => Accept(channel, reply));
            }
            catch (ProblemException)
            {
                channel.Close("it could not sign in");
                throw;
            }
        });

        void Accept(SocketChannel channel, JToken reply)
        {
            var isResumed = lastSeq != null;
            // On a later socket the number moves with the pushes, so that a break during catch-up loses none.
            if (!isResumed) lastSeq = (long)reply["seq"];
            signedIn = channel;
            SignedIn?.Invoke();
            listeners.Emit(ClientEvent.Connected, isResumed);
        }

        /// <summary>
        /// A notice repeats the last number and "reload" jumps, so the number never serves to drop a frame.
        /// </summary>
        void Deliver(JObject push)
        {
            lastSeq = (long?)push["seq"] ?? lastSeq;
            var name = (string)push["event"];
            if (name == "subscription.ended") Topics.Renew((string)push["data"]["topic"]);
            listeners.Emit(name, push["data"]);
        }

        void Deliver(byte[] bytes)
        {
            ReceivedBytes?.Invoke(bytes);
            listeners.Emit(ClientEvent.Binary, bytes);
        }
    }
}
