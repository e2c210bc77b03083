namespace TableRules;

/// <summary>The documents that have a JSON Schema.</summary>
public enum Document
{
    /// <summary>What <see cref="Position.ToJson"/> writes.</summary>
    Snapshot = TBR_SNAPSHOT_SCHEMA,
    /// <summary>What <see cref="TableRules.View.ToJson"/> writes.</summary>
    View = TBR_VIEW_SCHEMA,
    /// <summary>What <see cref="Row.ToJson"/> writes for an event.</summary>
    Event = TBR_EVENT_SCHEMA,
    /// <summary>What <see cref="TableRules.View.Derived"/> gives.</summary>
    Derived = TBR_DERIVED_SCHEMA,
    /// <summary>The components in <see cref="Game.Describe"/>.</summary>
    Components = TBR_COMPONENTS_SCHEMA,
}

/// <summary>
/// A game with its options. It is immutable, and threads may share it. Its states and rows share
/// it too, so it is left to the collector and has no Dispose.
/// </summary>
public sealed unsafe class Game
{
    // The first game with this name and these options that is still in use. Often it is this one.
    private readonly Game shared;
    private Description? description;
    private Shapes? shapes;

    /// <summary>Creates a game.</summary>
    /// <param name="name">One of <see cref="Library.GameNames"/>.</param>
    /// <param name="options">Such as "players=3; cards=8". Any left out has its default.</param>
    public Game(string name, string options = "")
        : this(Create(Encode(name, nameof(name)), Encode(options, nameof(options)))) { }

    private Game(IntPtr pointer)
    {
        Handle = new GameHandle(pointer);
        Facts = new Facts(Handle);
        shared = SharedGames.Find(this);
    }

    /// <summary>The name for programs, such as "turn-the-tide".</summary>
    public string Name => Description.Name;

    /// <summary>The name for people.</summary>
    public string Title => Description.Title;

    /// <summary>The number of seats.</summary>
    public int Players => Facts.Players;

    /// <summary>The game's sizes and bounds.</summary>
    public Facts Facts { get; }

    /// <summary>The fields of an observation, in order.</summary>
    public IReadOnlyList<ObservationField> ObservationLayout => Description.Observation;

    /// <summary>How to play, in a few paragraphs.</summary>
    public string Lesson => Description.Lesson;

    /// <summary>
    /// A table for each type of value. For the figures too, use the game's own class, as in
    /// <c>PrimordialSoup.Components.Of(game)</c>.
    /// </summary>
    public IReadOnlyDictionary<string, IReadOnlyList<ComponentRow>> Components => Description.Components;

    /// <summary>The title, lesson, seats, options and components as messages for your own gettext, in JSON.</summary>
    public string Messages =>
        ReadText((text, capacity, length) => tbr_game_messages(Handle, text, capacity, length, ref Error));

    internal GameHandle Handle { get; }

    // Threads that race here make equal values.
    internal Description Description => shared.description ??= Description.Of(Describe());

    internal Shapes Shapes => shared.shapes ??= new(Handle);

    /// <summary>The state in which the game begins.</summary>
    public State Start() => new(Must(tbr_state_new(Handle, out IntPtr state, ref Error), state), this);

    /// <summary>The position that is written in the game's own short form, such as FEN.</summary>
    /// <exception cref="TableRulesException">It is no such text, or the game has no such form ("no-position-text").</exception>
    public State ParsePosition(string text)
    {
        byte[] bytes = Encode(text, nameof(text));
        return new(Must(tbr_state_from_position(Handle, bytes, bytes.Length, out IntPtr state, ref Error), state), this);
    }

    /// <summary>The title, facts, options, vocabularies, observation layout and components, as JSON.</summary>
    public string Describe() =>
        ReadText((text, capacity, length) => tbr_game_describe(Handle, text, capacity, length, ref Error));

    /// <summary>The JSON Schema of one of this game's documents.</summary>
    public string Schema(Document document) => ReadText((text, capacity, length) =>
        tbr_game_schema(Handle, (int)document, text, capacity, length, ref Error));

    /// <summary>The id of an action that is written in the game's notation.</summary>
    public int ParseAction(string text)
    {
        byte[] bytes = Encode(text, nameof(text));
        return Must(tbr_action_parse(Handle, bytes, bytes.Length, out int action, ref Error), action);
    }

    /// <summary>An action in the game's notation.</summary>
    public string ActionText(int action) =>
        ReadText((text, capacity, length) => tbr_action_text(Handle, action, text, capacity, length, ref Error));

    /// <summary>What to put on an action's button. See <see cref="Row.Label"/>.</summary>
    public string ActionLabel(int action, params string[] names) => ActionRow(action).Label(names);

    /// <summary>That label as a message for your own gettext, in JSON.</summary>
    public string ActionMessage(int action, params string[] names) => ActionRow(action).Message(names);

    /// <summary>An action as its kind and arguments.</summary>
    public Row ActionRow(int action)
    {
        int[] cells = new int[TBR_ROW_SIZE];
        Must(tbr_action_row(Handle, action, ref cells[0], ref Error));
        return Row.Of(this, Vocabulary.Actions, cells);
    }

    /// <summary>The same in a slot that you keep, with no garbage.</summary>
    public Row ActionRow(int action, RowSlot slot)
    {
        Must(tbr_action_row(Handle, action, ref Need(slot, nameof(slot)).For(this), ref Error));
        return slot.As(Vocabulary.Actions);
    }

    /// <summary>The id of the action whose row has this code and these arguments.</summary>
    public int ActionId(string code, params int[] arguments)
    {
        Span<int> cells = stackalloc int[TBR_ROW_SIZE];
        cells.Clear();
        cells[0] = ActionKind(code, Need(arguments, nameof(arguments)).Length);
        arguments.CopyTo(cells[1..]);
        return Must(tbr_action_from_row(Handle, ref cells[0], out int action, ref Error), action);
    }

    internal int ActionKind(string code, int arguments)
    {
        Kind[] kinds = Description[Vocabulary.Actions];
        for (int index = 0; index < kinds.Length; ++index)
        {
            if (kinds[index].Code == code && kinds[index].Parameters.Length == arguments) return index;
        }
        throw new TableRulesException(Status.BadArgument, $"{Name} has no action \"{code}\" with {arguments} argument(s)");
    }

    // For an object that was made for this game, and is now to be filled from the other.
    internal void Expect(Game other)
    {
        if (shared == Named(Name, other).shared) return;
        throw new TableRulesException(Status.BadArgument, $"the object to fill was made for {Name} with other options");
    }

    // The shared game for a new handle, which this takes over.
    internal static Game Shared(IntPtr pointer)
    {
        Game game = new(pointer);
        if (game.shared != game) game.Handle.Dispose();
        return game.shared;
    }

    internal static Game Named(string name, Game game) => Need(game, nameof(game)).Name == name
        ? game
        : throw new TableRulesException(Status.BadArgument, $"the game is {game.Name}, not {name}");

    private static IntPtr Create(byte[] name, byte[] options) =>
        Must(tbr_game_new(name, name.Length, options, options.Length, out IntPtr game, ref Error), game);
}
