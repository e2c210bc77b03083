using static TableRules.Interop.Shape;

namespace TableRules.Typing;

/// <summary>For generated classes: a place among the cells of some fields or figures, and the ways to read it.</summary>
public readonly struct Part
{
    private readonly Shape shape;
    private readonly short[]? cells;  // null for a bag's element, which is in no cell: its offset is its value
    private readonly int offset;

    internal Part(Shape shape, short[]? cells, int offset) => (this.shape, this.cells, this.offset) = (shape, cells, offset);

    /// <summary>True or false.</summary>
    public bool Flag => As(Forms.Flag).Cell != 0;

    /// <summary>A number.</summary>
    public int Number => As(Forms.Value).Unnamed.Cell;

    /// <summary>A number, or none.</summary>
    public int? MaybeNumber => As(Forms.Maybe).Unnamed.Cell is >= 0 and int value ? value : null;

    internal Domain Domain => shape.Domain;

    internal bool IsScalar => shape.IsScalar;

    internal int ItemCount
    {
        get
        {
            if (shape.Form is not (Forms.Bag or Forms.Pile)) return Domain.Count;
            int count = 0;
            foreach (short cell in cells.AsSpan(offset, shape.Cells)) count += shape.Form == Forms.Bag ? cell : cell < 0 ? 0 : 1;
            return count;
        }
    }

    private int Cell => cells is null ? offset : cells[offset];

    private Part Unnamed => Domain.IsNamed ? throw Stale("a number now has a name") : this;

    /// <summary>One of a group's fields.</summary>
    public Part this[string name] => shape.Parts.TryGetValue(name, out (int Offset, Shape Shape) part)
        ? new(part.Shape, cells, offset + part.Offset)
        : throw Stale($"it has no \"{name}\"");

    /// <summary>One of a group's fields, with the way to read it.</summary>
    public Field<T> Field<T>(string name, Func<Part, T> read) => new(this[name], read);

    /// <summary>A value that has a name.</summary>
    public T Term<T>(Func<string, T> make) where T : Term<T> => Domain.Terms(make)[As(Forms.Value).Cell - Domain.Min];

    /// <summary>A value that has a name, or none.</summary>
    public T? MaybeTerm<T>(Func<string, T> make) where T : Term<T>
    {
        T[] terms = Domain.Terms(make);
        return As(Forms.Maybe).Cell < 0 ? null : terms[Cell - Domain.Min];
    }

    /// <summary>A list, a pile or a bag.</summary>
    public FieldList<T> List<T>(Func<Part, T> read)
    {
        Shape item = shape.Item ?? throw Stale("a collection is now a single value");
        if (!item.IsScalar) return new(Items((_, part) => read(part)));
        // One reading now tests the type and makes its names, even if the list is empty.
        if (item.Domain.Count > 0) read(new(item, null, item.Domain.Min));
        return new(this, read);
    }

    /// <summary>A value for each of some numbers.</summary>
    public FieldMap<int, T> Map<T>(Func<Part, T> read) => new(
        Domain, (domain, key) => domain.IndexOf(key), new([.. Enumerable.Range(Domain.Min, Domain.Count)]), Keyed.Unnamed.List(read));

    /// <summary>A value for each of some names.</summary>
    public FieldMap<TKey, T> Map<TKey, T>(Func<string, TKey> make, Func<Part, T> read) where TKey : Term<TKey> =>
        new(Domain, (domain, key) => domain.IndexOf(key), new(Domain.Terms(make)), Keyed.List(read));

    private Part Keyed => shape.Form == Forms.List ? this : As(Forms.Map);

    internal T[] Items<T>(Func<int, Part, T> read)
    {
        var items = new T[Domain.Count];
        for (int index = 0; index < items.Length; ++index) items[index] = read(index, Listed(index));
        return items;
    }

    // The index is below ItemCount.
    internal Part Listed(int index)
    {
        if (shape.Form != Forms.Bag) return new(shape.Item!, cells, offset + (index * shape.Item!.Cells));
        int value = 0;
        while ((index -= cells![offset + value]) >= 0) ++value;
        return new(shape.Item!, null, Domain.Min + value);
    }

    private Part As(Forms form) => shape.Form == form ? this : throw Stale($"a {form} is now a {shape.Form}".ToLowerInvariant());
}

/// <summary>For generated classes: one field, which follows the cells under it.</summary>
public readonly struct Field<T>
{
    private readonly Part part;
    private readonly Func<Part, T> read;
    private readonly T first;

    // The first reading makes every object that later ones give.
    internal Field(Part part, Func<Part, T> read) => (this.part, this.read, first) = (part, read, read(part));

    /// <summary>What the field holds now.</summary>
    public T Value => part.IsScalar ? read(part) : first;
}
