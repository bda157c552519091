using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using Guildhall;
using Newtonsoft.Json.Linq;

static partial class Scenarios
{
    public static async Task<object> Auction(JToken input)
    {
        var seller = await Player(input["seller"]);
        var bidder = await Player(input["bidder"]);
        AuctionWonPush won = null;
        bidder.On(Pushes.AuctionWon, push => won = push);
        await bidder.ConnectAsync();
        var lot = new Dictionary<string, long> { { "relic:barn-door", 1 } };
        var id = (await seller.AuctionOpenAsync(new AuctionOpenInput { Lot = lot, StartingBid = 100, Seconds = 300 })).AuctionId;
        await Ask("wait", 0);
        var listed = (await bidder.AuctionListPages().NextAsync()).Auctions[0];
        var low = await Outcome(() => bidder.AuctionBidAsync(new AuctionBidInput { AuctionId = id, Amount = 5 }));
        await bidder.AuctionBidAsync(new AuctionBidInput { AuctionId = id, Amount = listed.MinimumBid });
        await Ask("wait", 301000);
        await Until(() => won != null);
        return new { listed, low, code = ProblemCode.BidTooLow, won };
    }

    public static async Task<object> AwkwardNames(JToken input)
    {
        var game = await Player(input);
        var fields = new ClassEchoInput
        {
            Class = "2027-01-02T03:04:05.678+01:00",
            Namespace = -1.5,
            _3d = true,
            ToStringValue = 9007199254740991,
            ClassEchoInputValue = ClassEchoClassEchoInput.Default,
            TwoWords = "one",
            TwoWordsValue = "other",
            ClassSpecifiedValue = false,
            Größe = new List<long?> { 1, null },
            At = new DateTimeOffset(2027, 1, 2, 3, 4, 5, 678, TimeSpan.FromHours(2)),
            Task = new TaskData { Task = new TaskData() },
            Shape = new ShapeNew { Object = ApiJson.Parse<JObject>("{\"$id\":\"1\"}") },
        };
        var unset = await game.ClassEchoAsync(fields, options: Route(input));
        fields.Clearable = null;
        var cleared = await game.ClassEchoAsync(fields, options: Route(input));
        var query = new ConnectInput { Event = "a&b=c+d é", Ratio = -0.25, Flag = false, At = fields.At };
        return new { unset, cleared, query = await game.ConnectCallAsync(query, options: Route(input)) };
    }
}
