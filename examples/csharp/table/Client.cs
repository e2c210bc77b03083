using System;
using TableRules;
using TableRules.Games;

// One seat's program. It holds a view and never a state, and a bot stands in for its player.
internal sealed class Client
{
    private readonly Connection connection;
    private readonly string bot;
    private readonly Rng rng;
    private View? view;
    private Search? search;
    private bool awaitingAnswer;
    private int ticket;
    private string lastLine = "";

    public Client(Connection connection, string bot, Rng rng) =>
        (this.connection, this.bot, this.rng) = (connection, bot, rng);

    public bool ShowsEvents { get; set; }

    // The number of steps whose events have come.
    public int Heard { get; private set; }

    public void Send(string notation)
    {
        lastLine = $"move {Connection.WriteCells(new[] { ticket })} {notation}";
        Resend();
    }

    // As after a timeout. If the move did arrive, its ticket is stale and it is not made again.
    public void Resend()
    {
        connection.ToServer.Enqueue(lastLine);
        awaitingAnswer = true;
    }

    // Once a frame.
    public void Update()
    {
        while (connection.ToClient.TryDequeue(out string? line)) Receive(line);
        if (view is null || awaitingAnswer || !view.WaitingFor.Contains(view.Viewer)) return;

        search ??= new Search(view, bot, rng);
        if (search.Run(iterations: 10) > 0) return;  // more next frame
        Send(view.Game.ActionText(search.Best));
        search.Dispose();
        search = null;
    }

    private void Receive(string line)
    {
        (string word, string body) = Connection.Split(line);
        switch (word)
        {
            case "view":
                view?.Dispose();
                view = View.FromJson(body);
                break;
            case "ticket":
                int[] numbers = Connection.ReadCells(body);
                (ticket, Heard) = (numbers[0], numbers[1]);
                break;
            case "event" when ShowsEvents && view is not null:
                Show(Row.FromCells(view.Game, Vocabulary.Events, Connection.ReadCells(body)));
                break;
            case "accepted":
                awaitingAnswer = false;
                break;
            case "refused":
                awaitingAnswer = false;
                Console.WriteLine($"seat {view?.Viewer} is refused: {body}");
                break;
        }
    }

    // An engine would start an animation for each.
    private static void Show(Row seen)
    {
        string? caption = seen switch
        {
            TurnTheTide.Events.BidMade { Card: null } bid => $"seat {bid.Player} lays a card face down",
            TurnTheTide.Events.BidMade bid => $"I lay the {bid.Card}",
            TurnTheTide.Events.Dealt => null,
            _ => seen.ToString(),
        };
        if (caption is not null) Console.WriteLine("  " + caption);
    }
}
