using System.Diagnostics.CodeAnalysis;

namespace TableRules;

/// <summary>
/// A value that has a name, such as a phase, a gene or a space. Each sort is a class of its game,
/// such as <c>PrimordialSoup.Gene</c>, and is the same in views, rows and components.
/// </summary>
/// <remarks>
/// Two are equal when their names are. It is not an enum, because options can add names and
/// renumber them: <c>Space.C3</c> is c3 on a field of any width.
/// </remarks>
/// <typeparam name="T">The class itself.</typeparam>
public abstract class Term<T> : IEquatable<T>, IComparable<T> where T : Term<T>
{
    private readonly int hash;

    /// <summary>The value with this name.</summary>
    protected Term(string name) => (Name, hash) = (Need(name, nameof(name)), name.GetHashCode());

    /// <summary>Its name in the notation and in JSON.</summary>
    public string Name { get; }

    /// <summary>Its name.</summary>
    [return: NotNullIfNotNull(nameof(term))]
    public static implicit operator string?(Term<T>? term) => term?.Name;

    // The forms with a string also make it an error to compare two sorts, which would otherwise
    // both become strings.
#pragma warning disable CS1591
    public static bool operator ==(Term<T>? left, Term<T>? right) => left?.Name == right?.Name;
    public static bool operator !=(Term<T>? left, Term<T>? right) => left?.Name != right?.Name;
    public static bool operator ==(Term<T>? term, string? name) => term?.Name == name;
    public static bool operator !=(Term<T>? term, string? name) => term?.Name != name;
    public static bool operator ==(string? name, Term<T>? term) => term?.Name == name;
    public static bool operator !=(string? name, Term<T>? term) => term?.Name != name;
#pragma warning restore CS1591

    /// <inheritdoc/>
    public bool Equals(T? other) => Name == other?.Name;

    /// <summary>Whether this is its name.</summary>
    public bool Equals(string? name) => Name == name;

    /// <inheritdoc/>
    public sealed override bool Equals(object? obj) => Equals(obj as T);

    /// <inheritdoc/>
    public sealed override int GetHashCode() => hash;

    /// <summary>Orders by name.</summary>
    public int CompareTo(T? other) => string.CompareOrdinal(Name, other?.Name);

    /// <summary>Its name.</summary>
    public sealed override string ToString() => Name;
}
