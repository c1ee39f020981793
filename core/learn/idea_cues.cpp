// The pieces of a setter's ideas.
#include "core/explain/tellers/lines.h"
#include "core/explain/tellers/tallies.h"
#include "core/learn/cues.h"

#include <utility>

namespace pasapas {

Script Cues::line() const
{
    const LineTeller teller(step, trail, voice);
    const auto elsewhere = [this](Cell cell) { return position.grid().at(cell) ? holdsAlready(cell) : thatIs(cell); };
    View asked = teller.whereToLook();
    asked.text += say(tr("Click each shaded cell that is empty."));
    Script script{Cue::toClick(rules, asked, teller.line(), {teller.statement().text}, elsewhere)};
    const Carried& carried = teller.carried();
    const CellSet stuck = carried.homeless
                              ? position.places(rules.house(carried.homeless->house), carried.homeless->digit)
                          : carried.broken != nullptr ? carried.broken->area & teller.line()
                                                      : carried.crowd;
    asked = teller.supposition();
    asked.text += say(tr("Something would then have to give. Click one of the cells where it does."));
    script.push_back(Cue::toClick(rules, asked, stuck,
                                  {teller.supposition().text + teller.failure(), {.frames = {{stuck, Role::Clash}}}},
                                  elsewhere));
    script.back().anyOne = true;
    script.push_back(outcome(say(tr("So that cannot be. Click a cell that loses a note."))));
    return script;
}

Script Cues::tally() const
{
    const TallyTeller teller(step, trail, voice);
    const bool counts = !std::get<Tally>(step.evidence).counted.empty();
    const std::vector<TallyTeller::Part> parts = teller.parts();
    const std::vector<View> lines = teller.lines(parts);
    const View whole = teller.whole();
    Text opener;
    Script script;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const TallyTeller::Part& part = parts[index];
        // The palette can answer only with a small number.
        if (const int limit = std::abs(part.limit); limit >= 1 && limit <= rules.digits().size()) {
            const QString question =
                counts ? (teller.byMost(part)
                              ? tr("How many of them can {cells} hold at most? Choose that number in the palette.",
                                   nullptr, part.cells.size())
                              : tr("How many of them must {cells} hold at least? Choose that number in the palette.",
                                   nullptr, part.cells.size()))
                : teller.byMost(part)
                    ? tr("What is the most that {cells} can make? Choose that number in the palette.", nullptr,
                         part.cells.size())
                    : tr("What is the least that {cells} can make? Choose that number in the palette.", nullptr,
                         part.cells.size());
            View asked{whole.text + std::exchange(opener, {}) + say(question, {{"cells", part.cells}}),
                       whole.highlights};
            asked.highlights.add(lines[index].highlights);
            script.push_back(
                Cue::toChoose(rules, asked, {Digit(limit)}, {lines[index].text, whole.highlights}, [&](Digit digit) {
                    return say(digit.value() < limit ? tr("With their notes and their rules, it is more than that.")
                                                     : tr("With their notes and their rules, it is less than that."));
                }));
        } else {
            opener += lines[index].text;
        }
    }
    script.push_back(
        outcome(whole.text + opener + say(tr("There is little or nothing to spare. Click a cell that loses a note."))));
    script.back().asked.highlights = whole.highlights;
    return script;
}

Script Cues::unknown() const
{
    const auto& [origin, hops] = std::get<Unknown>(step.evidence);
    View opener{whole_.text, {.tints = {{{origin}, Role::First}}}};
    Script script;
    for (std::size_t index = 0; index < hops.size(); ++index) {
        const auto* house = std::get_if<HouseId>(&hops[index].reason);
        View asked = std::exchange(opener, {{}, opener.highlights});
        asked.text += house != nullptr
                          ? say(tr("Click each cell {of house} that can be [first|x]."), {{"house", *house}})
                          : say(tr("A rule makes another cell the same digit. Click it."));
        if (house != nullptr)
            asked.highlights.houses = {*house};
        script.push_back(Cue::toClick(
            rules, asked, hops[index].cells,
            {whole_.links[index].text, {.tints = whole_.links[index].highlights.tints}}, [&](Cell cell) {
                return house == nullptr                            ? thatIs(cell)
                       : !rules.house(*house).cells.contains(cell) ? notIn(cell, {*house})
                       : position.grid().at(cell)
                           ? holdsAlready(cell)
                           : say(tr("{cell} sees an [first|x], or has none of the digits that [first|x] can be."),
                                 {{"cell", cell}});
            }));
    }
    script.push_back(outcome(say(tr("One digit must suit them all. Click a cell that loses a note."))));
    return script;
}

} // namespace pasapas
