using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

// Stands for a socket: lines of text in each direction, and nothing else. A line is a word, a space
// and the rest.
//
//   to the server   move TICKET NOTATION
//   to a client     view JSON | ticket TICKET STEPS | event CELLS | accepted NOTATION | refused REASON
internal sealed class Connection
{
    public Queue<string> ToServer { get; } = new();

    public Queue<string> ToClient { get; } = new();

    public static (string Word, string Body) Split(string line)
    {
        string[] parts = line.Split(' ', 2);
        return (parts[0], parts.Length == 2 ? parts[1] : "");
    }

    public static string WriteCells(ReadOnlySpan<int> cells) =>
        string.Join(' ', cells.ToArray().Select(cell => cell.ToString(CultureInfo.InvariantCulture)));

    public static int[] ReadCells(string text) =>
        Array.ConvertAll(text.Split(' '), cell => int.Parse(cell, CultureInfo.InvariantCulture));
}
