using System;
using System.IO;
using System.Text;
using TableRules;

// A record, and the file that keeps it through a crash.
internal sealed class JournalFile : IDisposable
{
    private readonly FileStream file;
    private int saved;  // bytes of the journal that are on the disk

    // The file is replaced whole, so that from here on it is exactly the start of the journal.
    private JournalFile(string path, Record record, bool overwrite)
    {
        Record = record;
        byte[] text = Encoding.UTF8.GetBytes(record.Journal());
        string draft = $"{path}.{Path.GetRandomFileName()}";
        var options = new FileStreamOptions { Mode = FileMode.CreateNew, Access = FileAccess.Write };
        if (!OperatingSystem.IsWindows()) options.UnixCreateMode = UnixFileMode.UserRead | UnixFileMode.UserWrite;
        try
        {
            using (var fresh = new FileStream(draft, options))
            {
                fresh.Write(text);
                fresh.Flush(flushToDisk: true);
            }
            File.Move(draft, path, overwrite);
        }
        finally
        {
            File.Delete(draft);
        }
        file = new FileStream(path, FileMode.Open, FileAccess.Write, FileShare.None, bufferSize: 0);
        saved = text.Length;
    }

    public Record Record { get; }

    public static JournalFile Create(string path, Record record) => new(path, record, overwrite: false);

    public static JournalFile Open(string path) =>
        new(path, Record.Parse(File.ReadAllBytes(path), recover: true), overwrite: true);

    // After a write that fails, the next begins at the same place, and so leaves no gap.
    public void Save()
    {
        byte[] text = Encoding.UTF8.GetBytes(Record.Journal());
        file.Position = saved;
        file.Write(text.AsSpan(saved));
        file.Flush(flushToDisk: true);
        saved = text.Length;
    }

    public void Dispose() => file.Dispose();
}
