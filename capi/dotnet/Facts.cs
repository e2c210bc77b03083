namespace TableRules;

/// <summary>How the seats' payoffs are related.</summary>
public enum PayoffKind
{
    /// <summary>They sum to 0.</summary>
    ZeroSum = TBR_PAYOFF_ZERO_SUM,
    /// <summary>They may sum to anything.</summary>
    General = TBR_PAYOFF_GENERAL,
    /// <summary>They are all the same.</summary>
    Shared = TBR_PAYOFF_SHARED,
}

/// <summary>A game's sizes and bounds, which are enough to size every buffer.</summary>
public sealed class Facts
{
    private readonly tbr_facts facts;

    internal unsafe Facts(GameHandle game)
    {
        facts.size = (uint)sizeof(tbr_facts);
        Must(tbr_game_facts(game, ref facts, ref Error));
        Must(tbr_game_payoff(game, out int kind, out double least, out double most, ref Error));
        (PayoffKind, MinPayoff, MaxPayoff) = ((PayoffKind)kind, least, most);
    }

    /// <summary>The number of seats.</summary>
    public int Players => facts.players;

    /// <summary>This many action ids, from 0, are the players'.</summary>
    public int PlayerIds => facts.player_ids;

    /// <summary>This many action ids, after the players', are chance's.</summary>
    public int ChanceIds => facts.chance_ids;

    /// <summary>The most actions in one list.</summary>
    public int MaxMoves => facts.max_moves;

    /// <summary>The most events from one step.</summary>
    public int MaxEvents => facts.max_events;

    /// <summary>No score is lower.</summary>
    public int MinScore => facts.min_score;

    /// <summary>No score is higher.</summary>
    public int MaxScore => facts.max_score;

    /// <summary>How the returns at an end are related.</summary>
    public PayoffKind PayoffKind { get; }

    /// <summary>No return at an end is lower.</summary>
    public double MinPayoff { get; }

    /// <summary>No return at an end is higher.</summary>
    public double MaxPayoff { get; }

    /// <summary>The most steps that the players take in one game.</summary>
    public int MaxPlayerSteps => facts.max_player_steps;

    /// <summary>The most steps that chance takes in one game, or null if there is no bound.</summary>
    public int? MaxChanceSteps => facts.max_chance_steps == TBR_UNBOUNDED ? null : facts.max_chance_steps;

    /// <summary>The number of cells in an observation.</summary>
    public int ObservationSize => facts.observation_size;

    /// <summary>Whether a view ever lacks part of the state.</summary>
    public bool HasSecrets => facts.has_secrets != 0;
}
