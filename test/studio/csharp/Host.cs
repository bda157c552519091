// Runs the scenarios that the test names on standard input. Each line in either direction is a JSON object.
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Guildhall;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

/// <summary>An engine's main thread.</summary>
class GameLoop : SynchronizationContext
{
    readonly BlockingCollection<Action> queue = new BlockingCollection<Action>();
    readonly int threadId = Thread.CurrentThread.ManagedThreadId;
    public readonly List<string> Errors = new List<string>();
    public int PostsFromOtherThreads;

    public bool IsCurrent => Thread.CurrentThread.ManagedThreadId == threadId && Current == this;

    public override void Post(SendOrPostCallback callback, object state)
    {
        if (Thread.CurrentThread.ManagedThreadId != threadId) Interlocked.Increment(ref PostsFromOtherThreads);
        queue.Add(() => callback(state));
    }

    /// <summary>Like an engine, it logs what a callback throws and goes on.</summary>
    public void RunUntil(Task end, int idleMs)
    {
        Action work;
        while (!end.IsCompleted)
        {
            if (!queue.TryTake(out work, idleMs))
            {
                if (idleMs == 0) return;
                continue;
            }
            try { work(); }
            catch (Exception error) { Errors.Add(error.Message); }
        }
    }
}

static partial class Scenarios
{
    static readonly TextReader Input = new StreamReader(Console.OpenStandardInput());
    static readonly TextWriter Output = new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true };
    static readonly List<GuildhallClient> Clients = new List<GuildhallClient>();
    static readonly BattlesStartInput Training = new BattlesStartInput { EncounterId = "training-yard" };
    static GameLoop loop;

    static void Main()
    {
        // Whatever follows the culture shows: the year is 543 ahead, and numbers are written otherwise.
        var culture = new CultureInfo("th-TH");
        culture.NumberFormat.NumberDecimalSeparator = ",";
        culture.NumberFormat.NumberGroupSeparator = ".";
        culture.NumberFormat.NegativeSign = "\u2212";
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = culture;
        // So does whatever follows the game's own settings for Json.NET.
        JsonConvert.DefaultSettings = () =>
            new JsonSerializerSettings { TypeNameHandling = TypeNameHandling.Objects, MissingMemberHandling = MissingMemberHandling.Error };

        for (string line; (line = Input.ReadLine()) != null;)
        {
            var order = ApiJson.Parse<JObject>(line);
            loop = new GameLoop();
            SynchronizationContext.SetSynchronizationContext((bool?)order["input"]["noContext"] == true ? null : loop);
            var play = Play((string)order["scenario"], order["input"]);
            loop.RunUntil(play, 20);
            Clients.ForEach(client => client.Dispose());
            Clients.Clear();
            if (play.Status == TaskStatus.RanToCompletion) Say(new { result = play.Result });
            else Say(new { error = play.Exception?.GetBaseException().ToString() ?? "The scenario was canceled." });
        }
    }

    static async Task<object> Play(string scenario, JToken input) =>
        await (Task<object>)typeof(Scenarios).GetMethod(scenario).Invoke(null, new object[] { input });

    static void Say(object message) => Output.WriteLine(ApiJson.Stringify(message));

    /// <summary>Has the test do something, such as cutting the network.</summary>
    static Task<JToken> Ask(string step, object argument = null)
    {
        Say(new { step, argument });
        return Task.Run(() => ApiJson.Parse<JObject>(Input.ReadLine())["answer"]);
    }

    static GuildhallClient Client(JToken input, ClientOptions options = null)
    {
        var game = new GuildhallClient((string)input["url"], options);
        Clients.Add(game);
        return game;
    }

    static async Task<GuildhallClient> Player(JToken input, ClientOptions options = null)
    {
        var game = Client(input, options);
        await game.AuthDeviceAsync(new AuthDeviceInput { DeviceId = (string)input["deviceId"] ?? Guid.NewGuid().ToString() });
        return game;
    }

    static CallOptions Route(JToken input) => new CallOptions { Via = (string)input["via"] == "socket" ? Via.Socket : Via.Rest };

    /// <summary>Such as "412 version_mismatch".</summary>
    static async Task<string> Outcome(Func<Task> call)
    {
        try
        {
            await call();
            return "accepted";
        }
        catch (ProblemException problem) { return problem.Status + " " + problem.Code; }
        catch (OperationCanceledException) { return "canceled"; }
        catch (Exception error) { return error.GetType().Name; }
    }

    static async Task Until(Func<bool> condition, [System.Runtime.CompilerServices.CallerLineNumber] int line = 0)
    {
        for (var tries = 0; !condition(); tries++)
        {
            if (tries == 3000) throw new Exception("The wait in line " + line + " did not end.");
            await Task.Delay(10);
        }
    }
}

class MemoryStorage : ITokenStorage
{
    public string Text;

    public async Task<string> LoadAsync()
    {
        await Task.Yield();
        return Text;
    }

    public Task SaveAsync(string tokens) => Task.FromResult(Text = tokens);

    public Task ClearAsync() => SaveAsync(null);
}

/// <summary>The real transport, with a record of what was asked.</summary>
class RecordingHttp : IHttpTransport
{
    readonly IHttpTransport inner = new SystemHttpTransport();
    public readonly List<HttpCall> Calls = new List<HttpCall>();

    public Task<HttpReply> SendAsync(HttpCall call, CancellationToken token)
    {
        Calls.Add(call);
        return inner.SendAsync(call, token);
    }
}
