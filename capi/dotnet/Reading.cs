using TableRules.Typing;

namespace TableRules;

/// <summary>
/// The base of each game's <c>Fields</c>, <c>OpenFields</c> and <c>Derived</c>. Keep one, and
/// <see cref="Read"/> each new view into it. While it reads, it belongs to one thread.
/// </summary>
public abstract class Reading
{
    private readonly Game game;
    private readonly Subject subject;
    private readonly short[] cells;

    /// <summary>For generated classes. It reads the view, or the game's start if there is none.</summary>
    protected Reading(string name, Subject subject, Game game, View? view)
    {
        (this.game, this.subject) = (Game.Named(name, game), subject);
        Shapes shapes = game.Shapes;
        Shape shape = subject switch
        {
            Subject.Fields => shapes.Fields,
            Subject.OpenFields => shapes.OpenFields,
            _ => shapes.Derived,
        };
        cells = new short[shape.Cells];
        RootPart = new(shape, cells, 0);
        using State? start = view is null ? game.Start() : null;
        using View? opening = start?.View(subject == Subject.OpenFields ? Seat.Referee : Seat.Spectator);
        Read(view ?? opening!);
    }

    /// <summary>For generated classes: all the cells.</summary>
    protected Part RootPart { get; }

    /// <summary>For generated classes: the game of a view that may not be null.</summary>
    protected static Game GameOfView(View view) => Need(view, nameof(view)).Game;

    /// <summary>
    /// Takes its values from this view, with no garbage. The lists and objects inside it stay the same
    /// ones, and change with it.
    /// </summary>
    /// <exception cref="TableRulesException">The view is of another game, or of other options.</exception>
    public void Read(View view)
    {
        game.Expect(GameOfView(view));
        Subject other = view.Viewer == Seat.Referee ? Subject.Fields : Subject.OpenFields;
        if (subject == other && game.Facts.HasSecrets)
        {
            throw new TableRulesException(Status.BadArgument, "read the referee's view with OpenFields, and any other with Fields");
        }
        ref short first = ref First(cells.AsSpan());
        Must(subject == Subject.Derived
            ? tbr_cells_of_derived(view.Handle, ref first, cells.Length, out int count, ref Error)
            : tbr_cells_of_fields(view.Handle, ref first, cells.Length, out count, ref Error));
        if (count != cells.Length) throw new TableRulesException(Status.InternalError, $"the figures of {game.Name} come and go");
    }
}
