namespace TableRules.Typing;

/// <summary>What a <see cref="Reading"/> takes from a view.</summary>
public enum Subject
{
    /// <summary>The fields of a seat's or a spectator's view.</summary>
    Fields,
    /// <summary>The fields of the referee's view.</summary>
    OpenFields,
    /// <summary>The figures that follow from any view.</summary>
    Derived,
}
