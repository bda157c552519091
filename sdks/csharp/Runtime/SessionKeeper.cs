using System;
using System.Threading.Tasks;
using Newtonsoft.Json.Linq;

namespace Guildhall
{
    /// <summary>Holds the tokens, and refreshes them once for all the calls that find them expired.</summary>
    internal sealed class SessionKeeper
    {
        const int RefreshesPerAttempt = 3;

        readonly ITokenStorage storage;
        readonly Func<StoredSession, Task<JToken>> refresh;
        readonly Action<ProblemException> ended;
        volatile StoredSession current;
        Task refreshing = Task.CompletedTask;

        public SessionKeeper(
            ITokenStorage storage, Func<StoredSession, Task<JToken>> refresh, Action<ProblemException> ended)
        {
            this.storage = storage;
            this.refresh = refresh;
            this.ended = ended;
        }

        public string GuildId => current?.GuildId;

        public async Task<StoredSession> LoadAsync()
        {
            if (current != null) return current;
            var stored = await ReadAsync();
            return current = current ?? stored;
        }

        public async Task AdoptAsync(StoredSession session)
        {
            current = session;
            if (storage == null) return;
            session.IsUnsaved = true;
            await storage.SaveAsync(session.ToString());
            session.IsUnsaved = false;
        }

        /// <summary>Forgets these tokens, but none that have replaced them, here or in the storage.</summary>
        public async Task ForgetAsync(StoredSession session, ProblemException cause)
        {
            if ((await ReadAsync())?.RefreshToken == session.RefreshToken) await storage.ClearAsync();
            if (current?.RefreshToken != session.RefreshToken) return;
            current = null;
            ended(cause);
        }

        /// <summary>Runs the work with an access token, and again with a new one if that has expired.</summary>
        public async Task<T> AuthorizedAsync<T>(Func<string, Task<T>> work)
        {
            var session = await LoadAsync();
            for (var refreshes = 0; ; refreshes++)
            {
                if (session == null)
                    throw ProblemException.Create(
                        ProblemCode.Unauthenticated, 401, "Sign in first, as with AuthDeviceAsync.");
                ProblemException refusal;
                try
                {
                    return await work(session.AccessToken);
                }
                catch (ProblemException problem) when (problem.Status == 401)
                {
                    refusal = problem;
                }
                if (refusal.Code == ProblemCode.SessionEnded || refusal.Code == ProblemCode.Unauthenticated)
                    await ForgetAsync(session, refusal);
                if (refusal.Code != ProblemCode.TokenExpired || refreshes == RefreshesPerAttempt) throw refusal;
                if (refreshing.IsCompleted) refreshing = RefreshAsync(session);
                await refreshing;
                if (current != null && current.GuildId != session.GuildId) throw ProblemException.OtherGuild();
                session = current;
            }
        }

        async Task<StoredSession> ReadAsync() =>
            storage == null ? null : StoredSession.Parse(await storage.LoadAsync());

        async Task RefreshAsync(StoredSession expired)
        {
            var stored = await ReadAsync();
            if (current != expired) return;
            // Another client with the same storage has refreshed already.
            if (stored?.GuildId == expired.GuildId && stored.RefreshToken != expired.RefreshToken && !expired.IsUnsaved)
            {
                current = stored;
                return;
            }
            try
            {
                var renewed = StoredSession.FromOutput(await refresh(expired));
                if (current == expired) await AdoptAsync(renewed);
            }
            catch (ProblemException problem) when (problem.Status == 401)
            {
                await ForgetAsync(expired, problem);
                throw;
            }
        }
    }
}
