using System;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>
    /// A client of a Guildhall server, for one player. It has a method for each operation, and any thread may call it.
    /// </summary>
    public sealed partial class GuildhallClient : IDisposable
    {
        const double LongestWaitSeconds = 60;

        /// <summary>Shorter than the idle limit of common proxies.</summary>
        const double PollSeconds = 25;

        readonly string url;
        readonly ClientOptions settings;
        readonly CancellationTokenSource lifetime = new CancellationTokenSource();
        readonly ServerClock serverClock = new ServerClock();
        readonly SerialContext context;
        readonly Scheduler scheduler;
        readonly Listeners listeners;
        readonly SessionKeeper session;
        readonly RestSender rest;

        /// <param name="url">The server, as in "https://play.example.com".</param>
        /// <param name="options">They are read once, here.</param>
        public GuildhallClient(string url, ClientOptions options = null)
        {
            this.url = RequireServerUrl(url);
            settings = (options ?? new ClientOptions()).Resolve();
            context = new SerialContext(settings.Context);
            scheduler = new Scheduler(settings.Clock, context);
            listeners = new Listeners(settings.Context ?? new SerialContext(null), lifetime.Token);
            rest = new RestSender(this.url, settings, scheduler);
            session = new SessionKeeper(settings.Storage, RefreshAsync, cause =>
            {
                connection?.Close();
                listeners.Emit(ClientEvent.SignedOut, cause);
            });
        }

        /// <summary>The id of the guild that is signed in, or null.</summary>
        public string GuildId => session.GuildId;

        /// <summary>The server's time, once GameBootstrapAsync or GameTimeAsync has answered. Until then, the device's.</summary>
        public DateTimeOffset Now => serverClock.Now;

        /// <summary>
        /// Restores the session that is saved in the storage. Returns its guild's id, or null if there is none.
        /// </summary>
        public Task<string> RestoreAsync() => RunAsync(async token => (await session.LoadAsync())?.GuildId);

        /// <summary>Ends the session. The tokens are deleted here even if the server cannot be reached.</summary>
        public Task SignOutAsync(
            CancellationToken cancellationToken = default(CancellationToken)) => RunAsync(async token =>
        {
            var ending = await session.LoadAsync();
            if (ending == null) return null;
            await session.ForgetAsync(ending, ProblemException.SessionEnded("The player signed out."));
            return await SendAsync(Operations.AuthSignOut, RefreshInput(ending), new CallOptions(), token);
        }, cancellationToken);

        /// <summary>The session has ended, here or elsewhere, and the tokens are gone. Sign in again.</summary>
        public IDisposable OnSignedOut(Action<ProblemException> listener) =>
            listeners.Add(ClientEvent.SignedOut, listener);

        /// <summary>Waits until a battle is done or has failed, and returns it.</summary>
        public Task<Battle> OutcomeAsync(
            string battleId, CancellationToken cancellationToken = default(CancellationToken)) =>
            RunAsync(async token =>
            {
                while (true)
                {
                    var battle =
                        await BattlesGetAsync(new BattlesGetInput { Id = battleId, Wait = PollSeconds }, token);
                    if (battle.Status != "queued" && battle.Status != "live") return battle;
                }
            }, cancellationToken);

        /// <summary>Fetches the event log of a battle that is done.</summary>
        public async Task<Replay> ReplayAsync(
            string battleId, CancellationToken cancellationToken = default(CancellationToken)) =>
            new Replay(await BattlesReplayAsync(new BattlesReplayInput { Id = battleId }, cancellationToken));

        /// <summary>
        /// Closes the socket, cancels the calls under way and stops calling listeners. It does not sign out.
        /// </summary>
        public void Dispose()
        {
            lifetime.Cancel();
            Disconnect();
        }

        /// <summary>The input is copied at once, so the caller may go on to change it.</summary>
        Task<T> CallAsync<T>(
            Operation operation, object input, CancellationToken cancellationToken, CallOptions options)
        {
            var fields = FieldsOf(input);
            return RunAsync(async token =>
            {
                var output = await SendAsync(operation, fields, options ?? new CallOptions(), token);
                var tokens = StoredSession.FromOutput(output);
                if (tokens == null) return ApiJson.Read<T>(output);
                if (GuildId != null && tokens.GuildId != GuildId) connection?.Close();
                await session.AdoptAsync(tokens);
                return ApiJson.Read<T>(output);
            }, cancellationToken);
        }

        Pages<T> PagesOf<T>(Operation operation, object input, string cursorField, CallOptions options) => new Pages<T>(
            FieldsOf(input), cursorField, (fields, token) => CallAsync<JObject>(operation, fields, token, options));

        /// <summary>Runs work on the client's context, with a token that the client's disposal cancels too.</summary>
        Task<T> RunAsync<T>(
            Func<CancellationToken, Task<T>> work, CancellationToken caller = default(CancellationToken))
        {
            if (lifetime.IsCancellationRequested) throw new ObjectDisposedException(nameof(GuildhallClient));
            return context.Run(async () =>
            {
                using (var either = CancellationTokenSource.CreateLinkedTokenSource(caller, lifetime.Token))
                {
                    try
                    {
                        either.Token.ThrowIfCancellationRequested();
                        return await work(either.Token);
                    }
                    catch (OperationCanceledException) when (caller.IsCancellationRequested)
                    {
                        throw new OperationCanceledException(caller);
                    }
                }
            });
        }

        async Task<JToken> SendAsync(Operation operation, JObject input, CallOptions options, CancellationToken token)
        {
            var key = operation.IsRead ? null : options.IdempotencyKey ?? Guid.NewGuid().ToString();
            var call = new PendingCall
            {
                Operation = operation,
                Input = input,
                IdempotencyKey = key == null ? null : RestRequest.RequireHeaderText("IdempotencyKey", key),
                Timeout = settings.Timeout + WaitOf(operation, input),
                Token = token,
            };
            var guildId = operation.IsPublic ? null : (await session.LoadAsync())?.GuildId;
            return await scheduler.RetryAsync(() =>
            {
                // What was meant for one guild must not be retried on the next that signs in.
                if (!operation.IsPublic && guildId != GuildId) throw ProblemException.OtherGuild();
                return serverClock.SetByAsync(operation, AttemptAsync(call, options.Via));
            }, options.RetryFor ?? settings.RetryFor, token);
        }

        async Task<JToken> AttemptAsync(PendingCall call, Via via)
        {
            var operation = call.Operation;
            if (via == Via.Socket || via == Via.Auto && IsConnected && !operation.IsPublic && !operation.IsImmutable)
            {
                var socket = await OpenConnectionAsync(call.Token);
                return await socket.RequestAsync(operation.Name, call.Input, call.Timeout, call.IdempotencyKey);
            }
            if (operation.IsPublic) return await rest.SendAsync(call, null);
            return await session.AuthorizedAsync(accessToken => rest.SendAsync(call, accessToken));
        }

        /// <summary>Many calls may wait for one refresh, so none of their tokens cancels it.</summary>
        Task<JToken> RefreshAsync(StoredSession expired) => SendAsync(
            Operations.AuthRefresh,
            RefreshInput(expired),
            new CallOptions { IdempotencyKey = expired.RefreshKey },
            lifetime.Token);

        static JObject RefreshInput(StoredSession tokens) => new JObject { { "refreshToken", tokens.RefreshToken } };

        static JObject FieldsOf(object input) => input == null ? new JObject() : (JObject)ApiJson.Write(input);

        /// <summary>How long a long poll asks the server to hold its reply.</summary>
        static TimeSpan WaitOf(Operation operation, JObject input)
        {
            var type = input["wait"]?.Type;
            var seconds = operation.IsRead && (
                type == JTokenType.Float || type == JTokenType.Integer) ? (double)input["wait"] : 0;
            return TimeSpan.FromSeconds(seconds > 0 ? Math.Min(seconds, LongestWaitSeconds) : 0);
        }

        static string RequireServerUrl(string url)
        {
            Uri parsed;
            var isHttp = Uri.TryCreate(
                url, UriKind.Absolute, out parsed) && (parsed.Scheme == "http" || parsed.Scheme == "https");
            if (isHttp && parsed.Query == "" && parsed.Fragment == "") return parsed.AbsoluteUri.TrimEnd('/');
            throw new ArgumentException(
                $"The url must begin with http:// or https:// and have no query, unlike \"{url}\".");
        }
    }
}
