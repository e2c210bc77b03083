#if NET
using System.Text;

// The example server's file.
internal static class Journals
{
    private const string Head = "format: 2\ngame: goofspiel\nrules: 1\nplayers: 2\ncards: 13\njournal:\n";
    private const string Steps = "1. chance: prize 3;\n2. player 0: bid 1;\n";
    private static readonly Game Goofspiel = new("goofspiel");

    public static void AnyFileThatLoadsTakesAnotherStep()
    {
        string[] texts =
        [
            (Head + Steps).Replace("\n", "\r\n"),
            $"# Friday's game\n{Head}{Steps}",
            Head.Replace("cards: 13\n", "") + Steps,
            Head + Steps + Steps,
            Head + Steps + "3. player 1: bi",
            "game: goofspiel\n\nprize 3\nbid 1\n",
        ];
        foreach (string text in texts)
        {
            foreach (Encoding encoding in new[] { new UTF8Encoding(false), Encoding.UTF8, Encoding.Unicode })
            {
                InAFolder(path =>
                {
                    File.WriteAllText(path, text, encoding);
                    using (JournalFile journal = JournalFile.Open(path))
                    {
                        journal.Record.Append(Goofspiel.ParseAction("bid 4"));
                        journal.Save();
                    }
                    Equal(3, Record.Parse(File.ReadAllBytes(path)).StepCount);
                });
            }
        }
    }

    public static void NotesStepsAndUndoAreSavedInAnyOrder() => InAFolder(path =>
    {
        Record record = new(Goofspiel.Start());
        using (JournalFile journal = JournalFile.Create(path, record))
        {
            record.AddNote("x-host", "Zoë");
            journal.Save();
            record.Append(Goofspiel.ParseAction("prize 3"));
            record.Truncate(0);
            record.Append(Goofspiel.ParseAction("prize 4"));
            journal.Save();
        }
        Equal(record.Journal(), File.ReadAllText(path));
    });

    public static void TheFileIsPrivateAndIsNeitherReplacedNorShared() => InAFolder(path =>
    {
        using JournalFile journal = JournalFile.Create(path, new Record(Goofspiel.Start()));
        if (!OperatingSystem.IsWindows()) Equal(UnixFileMode.UserRead | UnixFileMode.UserWrite, File.GetUnixFileMode(path));
        Throws<IOException>(() => JournalFile.Create(path, new Record(Goofspiel.Start())));
        Throws<IOException>(() => JournalFile.Open(path));
        Same([path], Directory.GetFiles(Path.GetDirectoryName(path)!));
    });

    private static void InAFolder(Action<string> use)
    {
        DirectoryInfo folder = Directory.CreateTempSubdirectory();
        use(Path.Combine(folder.FullName, "journal.txt"));
        folder.Delete(recursive: true);
    }
}
#endif
