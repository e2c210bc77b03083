namespace TableRules;

/// <summary>What a move would do, as far as the mover can know.</summary>
public sealed class Preview
{
    internal Preview(Row[] events, int cost, bool complete) => (Events, Cost, Complete) = (events, cost, complete);

    /// <summary>The step's events, up to the first thing that chance or a secret decides.</summary>
    public IReadOnlyList<Row> Events { get; }

    /// <summary>What the mover pays in them, in a game that has a currency.</summary>
    public int Cost { get; }

    /// <summary>Whether they are all, and neither chance nor a secret has a say next.</summary>
    public bool Complete { get; }
}
