#if MISTAKES
using TableRules;
using static TableRules.Games.PrimordialSoup;

// The compiler must refuse the marked lines, and no others.
internal static class Mistakes
{
    public static void Make(Game game, Fields fields, Derived derived, Components components, Events.Hopped hop)
    {
        _ = hop.To == fields.Hop.From;
        _ = hop.To == Space.A1 || fields.Hop.From == null || hop.To == "a1";
        _ = hop.To == fields.Phase;  // wrong
        _ = hop.To != Gene.Speed;  // wrong
        _ = hop.To == 3;  // wrong
        _ = fields.Phase == Phase.Feding;  // wrong
        _ = components.Gene[hop.To];  // wrong
        _ = derived.Pool[hop.To];  // wrong
        _ = fields.Deck.Contains(hop.To);  // wrong
        _ = Actions.Buy.Id(game, hop.To);  // wrong
    }
}
#endif
