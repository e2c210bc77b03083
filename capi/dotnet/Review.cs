namespace TableRules;

/// <summary>A move that was clearly worse than another, by what its seat knew.</summary>
/// <param name="Step">The number of steps before it.</param>
/// <param name="Seat">Who made it.</param>
/// <param name="Action">Its id.</param>
/// <param name="Better">The other's.</param>
/// <param name="Value">From 0, the worst ending, to 1, the best.</param>
/// <param name="BetterValue">The other's.</param>
/// <param name="Text">A sentence in English that names both.</param>
/// <param name="Message">The same as a message to translate, in JSON.</param>
public readonly record struct Mistake(
    int Step, int Seat, int Action, int Better, double Value, double BetterValue, string Text, string Message);

/// <summary>Where a game was won and lost. Get one from <see cref="Record.Review"/>.</summary>
public sealed class Review
{
    internal Review(string json)
    {
        var all = Json.Parse(json);
        Chances = all.At("chances").List(step => step.List(chance => (double)chance));
        Mistakes = all.At("mistakes").List(each => new Mistake(
            (int)each.At("step"), (int)each.At("seat"), (int)each.At("action"), (int)each.At("better"),
            (double)each.At("value"), (double)each.At("better_value"), (string)each.At("text"),
            each.At("message").Text()));
        Graph = (string)all.At("graph");
    }

    /// <summary>After each number of steps, each seat's chance to win.</summary>
    public IReadOnlyList<IReadOnlyList<double>> Chances { get; }

    /// <summary>Up to three for each seat, by seat and then the costliest first.</summary>
    public IReadOnlyList<Mistake> Mistakes { get; }

    /// <summary>SVG without text, which stretches to fit any box.</summary>
    public string Graph { get; }
}
