namespace TableRules;

/// <summary>What a move would do, as far as the mover can know.</summary>
public sealed class Preview
{
    /// <summary>An empty preview, for <see cref="View.Preview(int, Preview)"/> to fill again and again.</summary>
    public Preview(Game game) : this(new EventList(game)) { }

    internal Preview(EventList events) => Events = events;

    /// <summary>The step's events, up to the first thing that chance or a secret decides.</summary>
    public EventList Events { get; }

    /// <summary>What the mover pays in them, in a game that has a currency.</summary>
    public int Cost { get; internal set; }

    /// <summary>Whether they are all, and neither chance nor a secret has a say next.</summary>
    public bool Complete { get; internal set; }
}
