// Plays through the client that NSwag generates, and prints what it saw as JSON.
using System;
using System.Linq;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Threading.Tasks;
using Api;

static class Play
{
    static void Main(string[] args) =>
        Console.WriteLine(Newtonsoft.Json.JsonConvert.SerializeObject(Run(args[0]).GetAwaiter().GetResult()));

    static async Task<object> Run(string url)
    {
        var http = new HttpClient();
        var api = new Client(url, http);
        var tokens = await api.Auth_deviceAsync(null, new AuthDeviceInput { DeviceId = "a-device-that-runs-nswag" });
        http.DefaultRequestHeaders.Authorization = new AuthenticationHeaderValue("Bearer", tokens.AccessToken);

        var yard = new BattlesStartInput { EncounterId = "training-yard" };
        var battle = await api.Battles_startAsync("first", yard);
        var repeated = await api.Battles_startAsync("first", yard);
        var done = await api.Battles_getAsync(battle.Id, 20);
        var log = await api.Battles_replayAsync(battle.Id);
        var catalogue = await api.Content_catalogueAsync(done.Release, null);
        var shops = await api.Shop_listAsync();

        var live = await api.Battles_startAsync(null, new BattlesStartInput { EncounterId = "training-yard", Live = true });
        var ended = await api.Live_commandAsync(live.Id, null, new LiveCommandBody { Command = new LiveCommandSurrender() });

        string refusal = null;
        try { await api.Battles_startAsync(null, new BattlesStartInput { EncounterId = "nowhere" }); }
        catch (ApiException<Problem> error) { refusal = error.Result.Code; }

        // Every reply that can be had with no argument must be readable too.
        var reads = typeof(Client).GetMethods().Where(one => one.Name.EndsWith("Async") && one.GetParameters().Length == 0);
        var read = 0;
        foreach (var method in reads)
        {
            try { await (Task)method.Invoke(api, null); read++; }
            catch (ApiException<Problem> error) when (error.StatusCode == 404 || error.StatusCode == 409) { }
        }

        return new
        {
            guildId = tokens.GuildId,
            id = battle.Id,
            repeated = repeated.Id,
            won = done.Winner == BattleWinner.A,
            gold = done.Rewards["gold"],
            events = log.Events.Count,
            hits = log.Events.OfType<BattleEventDamage>().Select(hit => hit.Amount),
            offers = shops.Shops.SelectMany(shop => shop.Offers).Select(offer => offer.Id),
            relics = catalogue.Kinds.Relics.Count,
            surrendered = ended.Winner == BattleWinner.B,
            refusal,
            read,
        };
    }
}
