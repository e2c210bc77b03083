// A server and three thin clients play Turn the Tide in one process, passing only text. The
// indented lines are the game as seat 0 sees it.
using System;
using System.IO;
using TableRules;

string folder = Directory.CreateTempSubdirectory("table").FullName;
string path = Path.Combine(folder, "journal.txt");
var journal = JournalFile.Create(path, new Record(new Game("turn-the-tide", "players=3").Start()));
var server = new Server(journal);

// The higher seats think less, so their bids arrive first.
Client Connect(int seat, int heard = 0) =>
    new(server.Join(seat, heard), $"mcts:{60 - 20 * seat}", new Rng((ulong)seat));
Client?[] clients = { Connect(0), Connect(1), Connect(2) };
clients[0]!.ShowsEvents = true;

void RunFrames(int frames)
{
    for (int frame = 0; frame < frames; ++frame)
    {
        foreach (Client? client in clients) client?.Update();
        server.Update();
    }
}

Console.WriteLine("seat 1 forges a card of seat 0's, a deal, and nonsense");
clients[1]!.Send(server.State.Game.ActionText(server.State.NthAction(0, seat: 0)));
clients[1]!.Send("deal 60");
clients[1]!.Send("win now");
RunFrames(15);

Console.WriteLine("seat 2 sends its last move again");
clients[2]!.Resend();
RunFrames(2);

Console.WriteLine("seat 1 drops out");
int heardBySeat1 = clients[1]!.Heard;
server.Drop(1);
clients[1] = null;
RunFrames(30);

Console.WriteLine($"the table waits for seat {server.State.WaitingFor}, which rejoins and hears what it missed");
clients[1] = Connect(1, heardBySeat1);
RunFrames(30);

Console.WriteLine("the server stops, and starts again from its file");
journal.Dispose();
journal = JournalFile.Open(path);
server = new Server(journal);
for (int seat = 0; seat < clients.Length; ++seat) clients[seat] = Connect(seat, clients[seat]!.Heard);
clients[0]!.ShowsEvents = true;
while (!server.State.IsOver) RunFrames(1);
RunFrames(1);

Console.WriteLine($"won by {server.State.Winners}, with scores {string.Join(" ", server.State.Scores())}");
journal.Dispose();
Console.WriteLine($"the journal replays to the same end: {Record.Parse(File.ReadAllBytes(path)).End() == server.State}");
Directory.Delete(folder, recursive: true);
