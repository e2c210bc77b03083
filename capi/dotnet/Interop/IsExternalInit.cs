#if NETSTANDARD2_1
namespace System.Runtime.CompilerServices;

// The compiler needs this for a readonly record, and .NET Standard lacks it.
internal static class IsExternalInit { }
#endif
