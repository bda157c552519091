// As in WebGL: one thread, no timers, and transports of the game's own. Time passes only frame by frame.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Guildhall;
using Newtonsoft.Json.Linq;

class ScriptedNetwork : IHttpTransport, ISocketTransport, ISocket
{
    public readonly FrameClock Clock = new FrameClock();
    public readonly List<object> Requests = new List<object>();
    public readonly List<JObject> Sent = new List<JObject>();
    public readonly Queue<JToken> Replies = new Queue<JToken>();
    public ISocketListener Listener;
    public int OpenSockets;

    /// <summary>A reply without a status never comes.</summary>
    public Task<HttpReply> SendAsync(HttpCall call, CancellationToken token)
    {
        Requests.Add(new { at = Clock.Elapsed.TotalSeconds, headers = call.Headers });
        var next = Replies.Dequeue();
        var reply = new TaskCompletionSource<HttpReply>();
        if (next["status"] != null) Clock.Schedule(TimeSpan.Zero, () => reply.SetResult(next.ToObject<HttpReply>(new Newtonsoft.Json.JsonSerializer())));
        return reply.Task;
    }

    public ISocket Open(string url, ISocketListener listener)
    {
        OpenSockets++;
        Listener = listener;
        listener.Opened();
        return this;
    }

    public void Send(string text) => Sent.Add(ApiJson.Parse<JObject>(text));

    public void Close() => OpenSockets--;

    public void Answer(string field, object value) =>
        Listener.ReceivedText(ApiJson.Stringify(new Dictionary<string, object> { { "id", Sent.Last()["id"] }, { field, value } }));
}

static partial class Scenarios
{
    static GuildhallClient Scripted(ScriptedNetwork network)
    {
        var storage = new MemoryStorage { Text = "{\"accessToken\":\"a\",\"refreshToken\":\"r\",\"guildId\":\"g\",\"refreshKey\":\"k\"}" };
        var options = new ClientOptions { Http = network, Sockets = network, Clock = network.Clock, Storage = storage, ClientVersion = "1.2" };
        return Client(new JObject { { "url", "https://game.invalid/" } }, options);
    }

    static void Frames(ScriptedNetwork network, Func<bool> until)
    {
        var never = new TaskCompletionSource<bool>().Task;
        for (loop.RunUntil(never, 0); !until(); loop.RunUntil(never, 0))
        {
            if (network.Clock.Elapsed.TotalMinutes > 10) throw new Exception("Ten minutes of frames did not bring it about.");
            network.Clock.Advance(0.02);
        }
    }

    public static Task<object> ScriptedCall(JToken input)
    {
        var network = new ScriptedNetwork();
        foreach (var reply in input["replies"]) network.Replies.Enqueue(reply);
        var call = Scripted(network).BattlesStartAsync(Training);
        var outcome = Outcome(() => call);
        Frames(network, () => outcome.IsCompleted);
        var battle = call.Status == TaskStatus.RanToCompletion ? call.Result : null;
        return Task.FromResult<object>(new { outcome = outcome.Result, battle, requests = network.Requests, strays = loop.PostsFromOtherThreads });
    }

    public static Task<object> ScriptedSocket(JToken input)
    {
        var network = new ScriptedNetwork();
        var game = Scripted(network);
        var heard = new List<object>();
        game.On(Pushes.LiveUpdate, update => heard.Add(update.Events));
        game.On(new Push<JObject>("weather.changed"), heard.Add);
        game.OnConnectionRefused(error => heard.Add(((ProblemException)error).Code));
        var connecting = game.ConnectAsync();
        Frames(network, () => network.Sent.Count == 1);
        network.Answer("data", new { seq = 4 });
        foreach (var push in input["pushes"]) network.Listener.ReceivedText(ApiJson.Stringify(push));
        network.Listener.ReceivedBytes(new byte[] { 1, 2, 3 });
        Frames(network, () => connecting.IsCompleted);
        // The socket falls silent, and leaves the client's question unanswered too.
        var times = new[] { 2, 3 }.Select(count =>
        {
            Frames(network, () => network.Sent.Count == count);
            return Math.Floor(network.Clock.Elapsed.TotalSeconds);
        }).ToList();
        network.Answer("error", new { code = "banned", status = 403, detail = "Banned." });
        Frames(network, () => network.Clock.Elapsed.TotalSeconds > 120);
        return Task.FromResult<object>(
            new { heard, times, sent = network.Sent, open = network.OpenSockets, errors = loop.Errors, strays = loop.PostsFromOtherThreads });
    }
}
