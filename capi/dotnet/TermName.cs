namespace TableRules;

/// <summary>
/// A string, where a name may stand for a named value. The parameter is not a plain string, because
/// a value of the wrong sort would then convert to it.
/// </summary>
public readonly struct TermName
{
    private TermName(string text) => Text = text;

    internal string Text { get; }

    /// <summary>The name.</summary>
    public static implicit operator TermName(string name) => new(name);
}
