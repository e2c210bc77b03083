namespace TableRules;

/// <summary>Why a call failed.</summary>
public enum Status
{
    /// <summary>It did not. No exception carries this.</summary>
    Ok = TBR_OK,
    /// <summary>A seat, an id, a bot's name or another argument is out of range.</summary>
    BadArgument = TBR_BAD_ARGUMENT,
    /// <summary>The library has no game of that name.</summary>
    UnknownGame = TBR_UNKNOWN_GAME,
    /// <summary>An option is unknown, or its value is not allowed.</summary>
    BadOption = TBR_BAD_OPTION,
    /// <summary>The text is not an action of this game.</summary>
    BadNotation = TBR_BAD_NOTATION,
    /// <summary>A rule forbids the action.</summary>
    IllegalMove = TBR_ILLEGAL_MOVE,
    /// <summary>The text is not a record.</summary>
    BadRecord = TBR_BAD_RECORD,
    /// <summary>The text is not a valid snapshot, view or set of totals.</summary>
    BadSnapshot = TBR_BAD_SNAPSHOT,
    /// <summary>A later release wrote the text.</summary>
    NewerFormat = TBR_NEWER_FORMAT,
    /// <summary>The input is past one of the library's stated limits.</summary>
    OverLimit = TBR_OVER_LIMIT,
    /// <summary>The caller's span is too short.</summary>
    ShortBuffer = TBR_SHORT_BUFFER,
    /// <summary>The native library ran out of memory.</summary>
    OutOfMemory = TBR_OUT_OF_MEMORY,
    /// <summary>A fault in the library.</summary>
    InternalError = TBR_INTERNAL_ERROR,
}

/// <summary>The library refused a call, which changed nothing.</summary>
public sealed class TableRulesException : Exception
{
    internal TableRulesException(Status status, string message, string code = "", int line = 0)
        : base(message)
    {
        (Status, Code, Line) = (status, code, line);
    }

    /// <summary>The kind of failure.</summary>
    public Status Status { get; }

    /// <summary>The refusal's code for an illegal move, the key of a bad option, or empty.</summary>
    public string Code { get; }

    /// <summary>The line of the input, from 1, or 0 where it has no lines.</summary>
    public int Line { get; }
}
