using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Guildhall;
using Newtonsoft.Json.Linq;

static partial class Scenarios
{
    public static async Task<object> Saves(JToken input)
    {
        var game = await Player(input);
        var via = Route(input);
        var key = (string)input["key"];
        Func<string, JObject, Task<string>> put = (name, value) =>
            Outcome(() => game.SavesPutAsync(new SavesPutInput { Key = name, Value = value }, options: via));
        return new
        {
            put = await game.SavesPutAsync(new SavesPutInput { Key = key, Value = (JObject)input["value"], IfNoneMatch = "*" }, options: via),
            got = await game.SavesGetAsync(new SavesGetInput { Key = key }, options: via),
            stale = await Outcome(() => game.SavesDeleteAsync(new SavesDeleteInput { Key = key, IfMatch = "\"7\"" }, options: via)),
            large = await put("large", new JObject { { "text", new string('x', 300000) } }),
            huge = await put("huge", new JObject { { "text", new string('x', 2 << 20) } }),
            half = await put("half", new JObject { { "text", "\ud83d" } }),
            nameless = await put(null, new JObject()),
        };
    }

    public static async Task<object> Battles(JToken input)
    {
        var game = await Player(input);
        var started = await Task.WhenAll(Enumerable.Range(0, 5).Select(_ => game.BattlesStartAsync(Training, options: Route(input))));
        var outcomes = await Task.WhenAll(started.Select(battle => game.OutcomeAsync(battle.Id)));
        var listed = new List<IEnumerable<string>>();
        var pages = game.BattlesListPages(new BattlesListInput { Limit = 2 }, Route(input));
        while (pages.HasMore) listed.Add((await pages.NextAsync()).Battles.Select(battle => battle.Id));
        return new { outcomes, listed, pastTheEnd = await Outcome(() => pages.NextAsync()) };
    }

    public static async Task<object> Overview(JToken input)
    {
        var game = await Player(input);
        var bootstrap = await game.GameBootstrapAsync();
        var catalogue = await game.ContentCatalogueAsync(new ContentCatalogueInput { Hash = bootstrap.Content.DerivedHash });
        return new { bootstrap, catalogue, now = game.Now, stats = await game.RosterStatsAsync() };
    }

    public static async Task<object> LostAnswer(JToken input)
    {
        var game = await Player(input);
        await game.GuildGetAsync(options: Route(input));
        await Ask("lose");
        return await game.BattlesStartAsync(Training, options: Route(input));
    }

    public static async Task<object> CompressedReplay(JToken input)
    {
        var game = await Player(input);
        await game.ConnectAsync();
        return (await game.ReplayAsync((string)input["id"])).Log;
    }

    public static async Task<object> Canceling(JToken input)
    {
        var game = await Player(input);
        var battle = await game.BattlesStartAsync(new BattlesStartInput { EncounterId = "tactics-drill", Live = true });
        var stop = new CancellationTokenSource();
        // More long polls than Mono has connections by default.
        var polls = Enumerable.Range(0, 3).Select(_ => Outcome(() => game.OutcomeAsync(battle.Id, stop.Token))).ToList();
        var last = Outcome(() => game.OutcomeAsync(battle.Id));
        await game.GuildGetAsync(options: new CallOptions { RetryFor = TimeSpan.Zero });
        stop.Cancel();
        var canceled = await Task.WhenAll(polls);
        var unsent = await Outcome(() => game.BattlesStartAsync(Training, stop.Token));
        var battles = (await game.BattlesListAsync()).Battles.Count;
        var wasWaiting = !last.IsCompleted;
        game.Dispose();
        return new { canceled, unsent, battles, wasWaiting, disposed = await last, later = await Outcome(() => game.GuildGetAsync()) };
    }

    public static async Task<object> ExpiredToken(JToken input)
    {
        var storage = new MemoryStorage();
        var first = await Player(input, new ClientOptions { Storage = storage });
        storage.Text = (string)await Ask("expire", storage.Text);
        var expired = storage.Text;

        var http = new RecordingHttp();
        var game = Client(input, new ClientOptions { Storage = storage, Http = http });
        var restored = await game.RestoreAsync();
        await Ask("loseRefresh");
        var guilds = await Task.WhenAll(Enumerable.Range(0, 12).Select(_ => game.GuildGetAsync()));
        var refreshKeys = http.Calls.Where(call => call.Url.EndsWith("/refresh", StringComparison.Ordinal))
            .Select(call => call.Headers["Idempotency-Key"]).ToList();

        // A process that crashed before it stored the new tokens begins with the spent ones, and opens a socket first.
        var crashed = Client(input, new ClientOptions { Storage = new MemoryStorage { Text = expired } });
        var ends = new List<string>();
        crashed.OnSignedOut(cause => ends.Add(cause.Code));
        await crashed.ConnectAsync();
        await game.SignOutAsync();
        await Until(() => ends.Count > 0);
        return new
        {
            ids = guilds.Select(guild => guild.Id).Concat(new[] { restored, first.GuildId }).Distinct(),
            refreshKeys,
            ends,
            stored = storage.Text ?? "nothing",
            connected = crashed.IsConnected,
            afterwards = await Outcome(() => crashed.GuildGetAsync()),
            damaged = await Client(input, new ClientOptions { Storage = new MemoryStorage { Text = "{\"accessToken\":" } }).RestoreAsync() ?? "nobody",
        };
    }

    public static async Task<object> CutSocket(JToken input)
    {
        var game = await Player(input);
        var heard = new ConcurrentLog();
        var hasContext = SynchronizationContext.Current != null;
        Action<string> note = text => heard.Add(hasContext && !loop.IsCurrent ? "on the wrong thread" : text);
        if (hasContext) game.On(Pushes.GuildRenamed, renamed => { throw new Exception("A fault of the game's."); });
        game.On(Pushes.GuildRenamed, renamed => note(renamed.Name));
        game.On(Pushes.GuildRenamed, renamed => note("after its removal")).Dispose();
        game.OnConnected(resumed => note(resumed ? "resumed" : "connected"));
        game.OnDisconnected(() => note("disconnected"));
        await game.ConnectAsync();
        await Ask("rename", 1);
        await Until(() => heard.Count == 2);
        await Ask("cut");
        await Until(() => heard.Count == 3);
        await Ask("rename", 2);
        await Ask("rename", 3);
        await Ask("mend");
        await Until(() => heard.Count == 6);
        await Ask("rename", 4);
        await Until(() => heard.Count == 7);
        game.Disconnect();
        await Until(() => heard.Count == 8);
        return new { heard = heard.ToArray(), errors = loop.Errors, overRest = (await game.GuildGetAsync()).Name };
    }

    class ConcurrentLog : System.Collections.Concurrent.ConcurrentQueue<string>
    {
        public void Add(string text) => Enqueue(text);
    }
}
