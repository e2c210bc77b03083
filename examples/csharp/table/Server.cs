using System;
using System.Globalization;
using TableRules;

// Owns the record, and tells each client only what its seat may know. It serves any game.
internal sealed class Server
{
    private readonly Connection?[] seats;
    private readonly Rng rng = Rng.Secure();
    private readonly JournalFile journal;
    private int published;  // steps that the clients have been sent

    public Server(JournalFile journal)
    {
        this.journal = journal;
        State = Record.End();
        seats = new Connection?[State.Game.Players];
        Publish();
    }

    public State State { get; private set; }

    private Record Record => journal.Record;

    // A client that comes back says how many steps it has heard of, and is told the rest.
    public Connection Join(int seat, int heard = 0)
    {
        var connection = new Connection();
        seats[seat] = connection;
        SendNews(seat, heard);
        return connection;
    }

    public void Drop(int seat) => seats[seat] = null;

    public void Update()
    {
        for (int seat = 0; seat < seats.Length; ++seat)
        {
            while (seats[seat] is { } from && from.ToServer.TryDequeue(out string? line)) Receive(seat, line);
        }
    }

    // The seat is the connection's and never the message's, so nobody can move for another.
    private void Receive(int seat, string line)
    {
        (string word, string body) = Connection.Split(line);
        (string number, string notation) = Connection.Split(body);
        if (word != "move" || !int.TryParse(number, NumberStyles.None, CultureInfo.InvariantCulture, out int ticket))
        {
            Send(seat, "refused a message must begin with \"move\" and a ticket");
            return;
        }
        try
        {
            string time = DateTime.UtcNow.ToString("O", CultureInfo.InvariantCulture);
            Record.Append(State.Game.ParseAction(notation), seat, ticket, note: time);
        }
        catch (TableRulesException error)
        {
            Send(seat, $"refused {error.Message}");
            return;
        }
        Publish();
        Send(seat, $"accepted {notation}");
    }

    // Chance moves, and nobody hears of a step before it is on the disk.
    private void Publish()
    {
        for (Refresh(); State.ToMove == Seat.Chance; Refresh()) Record.Append(State.RandomAction(rng));
        journal.Save();
        for (int seat = 0; seat < seats.Length; ++seat) SendNews(seat, published);
        published = Record.StepCount;
    }

    private void Refresh()
    {
        State.Dispose();
        State = Record.End();
    }

    private void SendNews(int seat, int heard)
    {
        using View view = State.View(seat);
        Send(seat, "view " + view.ToJson());
        Send(seat, "ticket " + Connection.WriteCells(new[] { Record.Ticket(seat), Record.StepCount }));
        foreach (Row[] step in Record.Events(seat, since: heard))
        {
            foreach (Row seen in step) Send(seat, "event " + Connection.WriteCells(seen.Cells));
        }
    }

    private void Send(int seat, string line) => seats[seat]?.ToClient.Enqueue(line);
}
