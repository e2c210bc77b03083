using System.Collections;

namespace TableRules;

/// <summary>Seats are numbered from 0. These stand where a seat or a viewer can.</summary>
public static class Seat
{
    /// <summary>The mover when a card is drawn or a die rolled.</summary>
    public const int Chance = TBR_CHANCE;

    /// <summary>The mover once the game has ended.</summary>
    public const int Over = TBR_OVER;

    /// <summary>A viewer who sees only what every player sees.</summary>
    public const int Spectator = TBR_SPECTATOR;

    /// <summary>A viewer who sees every secret.</summary>
    public const int Referee = TBR_REFEREE;

    /// <summary>The lowest waiting seat, or chance. A server never passes it for a client.</summary>
    public const int Whoever = TBR_WHOEVER;
}

/// <summary>A set of seats, listed in rising order. A <c>foreach</c> over it makes no garbage.</summary>
/// <param name="bits">Bit s is set if seat s is in the set.</param>
public readonly struct SeatSet(uint bits) : IReadOnlyCollection<int>
{
    /// <summary>Bit s is set if seat s is in the set.</summary>
    public uint Bits => bits;

    /// <inheritdoc/>
    public int Count
    {
        get
        {
            int count = 0;
            foreach (int _ in this) ++count;
            return count;
        }
    }

    /// <summary>Whether the seat is in the set.</summary>
    public bool Contains(int seat) => seat is >= 0 and < TBR_MAX_PLAYERS && ((bits >> seat) & 1) != 0;

    /// <summary>Lists the seats.</summary>
    public Enumerator GetEnumerator() => new(this);

    /// <summary>The seats, as in "0, 2".</summary>
    public override string ToString() => string.Join(", ", this);

    IEnumerator<int> IEnumerable<int>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// <summary>Lists the seats of a set.</summary>
    public struct Enumerator : IEnumerator<int>
    {
        private readonly SeatSet seats;

        internal Enumerator(SeatSet seats) => (this.seats, Current) = (seats, -1);

        /// <inheritdoc/>
        public int Current { get; private set; }

        readonly object IEnumerator.Current => Current;

        /// <inheritdoc/>
        public bool MoveNext()
        {
            while (Current < TBR_MAX_PLAYERS)
            {
                if (seats.Contains(++Current)) return true;
            }
            return false;
        }

        void IEnumerator.Reset() => Current = -1;

        readonly void IDisposable.Dispose() { }
    }
}
