namespace TableRules;

/// <summary>The native library that is loaded.</summary>
public static unsafe class Library
{
    /// <summary>Its release, such as "1.2.0".</summary>
    public static string Version =>
        ReadText((text, capacity, length) => tbr_version(text, capacity, length, ref Error));

    /// <summary>The version of its C ABI, which rises when functions are added.</summary>
    public static int AbiVersion => tbr_abi_version();

    /// <summary>The names of its games.</summary>
    public static IReadOnlyList<string> GameNames =>
        ReadText((text, capacity, length) => tbr_game_names(text, capacity, length, ref Error)).Split(' ');

    /// <summary>Runs a module's code, adds its games for the life of the process, and gives their names.</summary>
    /// <param name="path">A file that CMake's tablerules_add_game has built.</param>
    public static IReadOnlyList<string> LoadModule(string path)
    {
        byte[] bytes = Encode(path, nameof(path));
        return ReadText((text, capacity, length) =>
            tbr_module_load(bytes, bytes.Length, text, capacity, length, ref Error)).Split(' ');
    }

    /// <summary>The same for a module that the program links, as on iOS.</summary>
    /// <param name="linked">What the module's tbr_module_NAME() gives.</param>
    public static IReadOnlyList<string> RegisterModule(IntPtr linked) =>
        ReadText((text, capacity, length) =>
            tbr_module_register(linked, text, capacity, length, ref Error)).Split(' ');

    /// <summary>
    /// From now on <paramref name="name"/> is a bot that plays by a network, and "name:N" one that
    /// searches N iterations with it. A name that is added again means the new network.
    /// </summary>
    /// <param name="name">A letter, and then up to 39 letters, digits, dots, hyphens or underscores.</param>
    /// <param name="file">The network's safetensors file.</param>
    public static void AddBot(string name, ReadOnlySpan<byte> file)
    {
        byte[] bytes = Encode(name, nameof(name));
        Must(tbr_add_bot(bytes, bytes.Length, ref First(file), file.Length, ref Error));
    }

    /// <summary>A network's "game", "options", "hash" and sizes of "layers", in JSON.</summary>
    public static string DescribeNetwork(ReadOnlySpan<byte> file)
    {
        byte[] bytes = file.ToArray();  // a lambda cannot hold a span
        return ReadText((text, capacity, length) =>
            tbr_network_describe(ref First(bytes.AsSpan()), bytes.Length, text, capacity, length, ref Error));
    }
}
