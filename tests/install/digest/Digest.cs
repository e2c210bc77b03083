// digest GAME: what tests/cross/digest.c prints, through the installed NuGet package.
using TableRules;

try
{
    Totals totals = new Game(args[0]).Start().Simulate(games: 20, seed: 7, threads: 2);
    Console.WriteLine($"{totals.Digest:x16}");
    return 0;
}
catch (TableRulesException error)
{
    Console.WriteLine(error.Message);
    return 1;
}
