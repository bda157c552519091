using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Guildhall;
using Newtonsoft.Json.Linq;

static partial class Scenarios
{
    static T Read<T>(JToken json) => ApiJson.Parse<T>(ApiJson.Stringify(json));

    public static Task<object> Replays(JToken input)
    {
        var replay = new Replay(Read<EventLog>(input["log"]));
        var ticks = input["ticks"].Select(tick => (double)tick).ToList();
        return Task.FromResult<object>(new
        {
            frames = ticks.Select(replay.At).ToList(),
            spans = ticks.Select(tick => replay.Between(tick - 3, tick)).ToList(),
        });
    }

    public static Task<object> LiveReplays(JToken input)
    {
        var replay = new LiveReplay(Read<LiveState>(input["state"]));
        var steps = input["updates"].Select(update => new
        {
            taken = replay.Extend(Read<LiveUpdate>(update)),
            cursor = replay.Cursor,
            frame = replay.At(double.PositiveInfinity),
        });
        return Task.FromResult<object>(steps.ToList());
    }

    public static async Task<object> LiveBattle(JToken input)
    {
        var game = await Player(input);
        await game.ConnectAsync();
        var battle = await game.BattlesStartAsync(new BattlesStartInput { EncounterId = "tactics-drill", Live = true });
        var state = await game.LiveStateAsync(new LiveStateInput { Id = battle.Id });
        var replay = new LiveReplay(state);
        game.On(Pushes.LiveUpdate, update => replay.Extend(update));
        string check = null;
        try
        {
            await game.LiveCommandAsync(new LiveCommandInput { Id = battle.Id, Turn = 99, Command = new LiveCommandEndTurn() });
        }
        catch (ProblemException problem) { check = problem.Check; }
        var answer = await game.LiveCommandAsync(new LiveCommandInput { Id = battle.Id, Command = new LiveCommandEndTurn() });
        await Until(() => replay.Cursor == answer.Cursor);
        return new { id = battle.Id, check, state, frame = replay.At(double.PositiveInfinity) };
    }

    public static Task<object> MapFrames(JToken input)
    {
        var mirror = new MapMirror();
        var frames = input["frames"].Select(frame =>
        {
            var changes = mirror.Apply(Convert.FromBase64String((string)frame));
            var places = mirror.Entities.Values.OrderBy(entity => entity.Id).Select(entity => input["delays"].Select(delay =>
                new { tile = entity.PlaceAt(mirror.Now + (double)delay), exact = entity.ExactPlaceAt(mirror.Now + (double)delay) }).ToList());
            return new { now = mirror.Now, changes, places = places.ToList() };
        });
        return Task.FromResult<object>(frames.ToList());
    }

    public static async Task<object> DamagedFrames(JToken input) => await Task.WhenAll(input["frames"].Select(frame =>
        Outcome(() => Task.FromResult(new MapMirror().Apply(Convert.FromBase64String((string)frame))))));

    public static async Task<object> WatchWorld(JToken input)
    {
        var game = await Player(input);
        var worldId = (string)input["worldId"];
        var terrain = await game.WorldsTerrainAsync(new WorldsTerrainInput { WorldId = worldId });
        var grid = new TerrainGrid(terrain.Width, terrain.Height, terrain.Kinds, terrain.Runs);
        var kinds = Enumerable.Range(-1, grid.Width + 2).Select(x => grid.KindAt(x, 5) ?? "outside").ToList();
        var nowhere = await Outcome(() => game.WatchAsync(Guid.NewGuid().ToString(), new MapViewport(0, 0, 8, 8)));

        var replaced = await game.WatchAsync(worldId, new MapViewport(32, 0, 8, 8));
        var view = await game.WatchAsync(worldId, new MapViewport(0, 0, 8, 8));
        var before = view.Entities;
        await view.MoveAsync(new MapViewport(0, 0, 48, 32));
        var tooWide = await Outcome(() => view.MoveAsync(new MapViewport(0, 0, 4000, 32)));
        await Until(() => view.Entities.Count > before.Count);

        var said = new List<string>();
        game.On(Pushes.ChatWorld, message => said.Add(message.Text));
        var channel = (await game.ChannelsListAsync()).Channels.First(each => each.Topic != null);
        await game.SubscribeAsync(channel.Topic);
        (await game.SubscribeAsync(channel.Topic)).Dispose();
        var forbidden = await Outcome(() => game.SubscribeAsync("no-such-topic"));

        MapEntity march = null;
        view.OnChanged(changes => march = changes.Select(change => change.Entity).FirstOrDefault(entity => entity.Path != null) ?? march);
        await Ask("marchWhileCut");
        await Until(() => march != null);
        await game.ChannelsPostAsync(new ChannelsPostInput { ChannelId = channel.Id, Text = "2027-01-02T03:04:05.000+01:00" });
        await Until(() => said.Count > 0);
        var ids = view.Entities.Keys.OrderBy(id => id).ToList();
        var lag = view.Now - (double)await Ask("now");
        game.Disconnect();
        await Until(() => view.IsClosed);
        return new { kinds, nowhere, replaced = replaced.IsClosed, tooWide, forbidden, said, ids, march, lag };
    }
}
