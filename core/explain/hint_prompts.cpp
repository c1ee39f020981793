#include "core/explain/hint_prompts.h"

#include "core/explain/tellers/lines.h"
#include "core/explain/tellers/rules.h"
#include "core/explain/tellers/tallies.h"
#include "core/explain/tellers/unknown.h"
#include "core/logic/proof.h"

namespace pasapas {
namespace {

/// Puts a question to the teller of a step that uses constraints.
template <typename Ask>
View askTeller(const Step& step, const Trail& trail, const Voice& voice, Ask ask)
{
    switch (familyOf(step.technique)) {
    case Family::Line: return ask(LineTeller(step, trail, voice));
    case Family::Tally: return ask(TallyTeller(step, trail, voice));
    case Family::Unknown: return ask(UnknownTeller(step, trail, voice));
    default: return ask(RuleTeller(step, trail, voice));
    }
}

} // namespace
namespace {

bool splits(const Step& step)
{
    const auto* net = std::get_if<Net>(&step.evidence);
    return net != nullptr && std::holds_alternative<Cases>(net->line->argument);
}

/// Where someone would begin to read a pattern.
Node startOf(const Step& step, const Position& position)
{
    if (const auto* chain = std::get_if<Chain>(&step.evidence))
        return chain->links.front().from;
    if (familyOf(step.technique) == Family::Net && !splits(step))
        return {{step.removals.front().cell}, step.removals.front().digit};
    const auto* blossom = std::get_if<Blossom>(&step.evidence);
    const Candidate first =
        optionsOf(position, blossom != nullptr ? CellPremise{blossom->stem} : step.premises.front()).front();
    return {{first.cell}, first.digit};
}

} // namespace

HintPrompts::HintPrompts(const Event& event, const Trail& before, const Voice& spoken)
    : StepTeller(std::holds_alternative<Step>(event)
                     ? std::get<Step>(event)
                     : Step{Technique::ForcingNet, premisesOf(event), {}, {std::get<Guess>(event).tried}},
                 before, spoken)
{
}

HouseId HintPrompts::houseAround(Cell cell) const
{
    // A house with no other empty cell would give it away.
    return std::ranges::max(rules.housesOf(cell), {}, [this](HouseId house) {
        return std::min((rules.house(house).cells & position.emptyCells()).size(), 3);
    });
}

View HintPrompts::patternToLookFor() const
{
    if (familyOf(step.technique) == Family::Net)
        return patternStart();
    const auto* cover = std::get_if<Cover>(&step.evidence);
    const std::vector<HouseId> houses = premiseCells().empty() ? premiseHouses()
                                        : cover != nullptr     ? cover->houses
                                                               : std::vector<HouseId>();
    if (houses.size() == 1)
        return {say(tr("Look at {house}: a candidate can be ruled out from there."), {{"house", houses.front()}}),
                {.houses = houses}};
    if (const auto digit = premiseDigits().only(); digit && premiseCells().empty())
        return {say(tr("Look at the places left for {the digit}."), {{"digit", *digit}}),
                {.rings = {{position.grid().cellsWith(*digit), Role::Strong}}}};
    if (step.technique == Technique::BugPlusOne)
        return {say(tr("Count the candidates of each empty cell."))};
    return patternStart();
}

View HintPrompts::patternStart() const
{
    const HouseId house = houseAround(startOf(step, position).cells.first());
    return {say(tr("Look at the candidates {in house}: something follows from them."), {{"house", house}}),
            {.houses = {house}}};
}

QString HintPrompts::patternQuestion() const
{
    if (assumesOneSolution(step.technique))
        return tr("The puzzle has just one solution. Which of these candidates keeps it from having two?");
    if (splits(step))
        return tr("Either {or options} must hold. Follow each in turn. What do they all lead to?");
    if (familyOf(step.technique) == Family::Net)
        return tr("Suppose that {cell} is {digit}, and fill in what follows. What goes wrong?");
    if (std::holds_alternative<Blossom>(step.evidence))
        return tr(
            "Try each candidate of {first} in turn. Which digit turns up every time, and where can it then not be?");
    if (std::holds_alternative<Chain>(step.evidence))
        return tr("Suppose that {the start} is ruled out of {first}, and follow the candidates shown. What is ruled "
                  "out whether or not that is so?");
    if (std::holds_alternative<Colours>(step.evidence))
        return tr("These places for {the digit} come in pairs. Paint them in two colours by turns. What holds "
                  "whichever colour is right?");
    if (std::holds_alternative<Medusa>(step.evidence))
        return tr("These candidates come in pairs, in a cell or in a house. Paint them in two colours by turns. What "
                  "holds whichever colour is right?");
    if (!premiseCells().empty())
        return tr("Count the digits that {cells} can hold between them. Where else can those digits not go?");
    if (premiseDigits().size() > 1)
        return tr("Find where {the digits} can go {in houses}. What else can those cells hold?");
    return tr("Find where {the digit} can go {in houses}. Wherever it ends up, where else can it not go?");
}

View HintPrompts::whereToLook() const
{
    if (usesConstraints(step.technique))
        return askTeller(step, trail, voice, [](const auto& teller) { return teller.whereToLook(); });
    if (!isSingle(step.technique))
        return patternToLookFor();
    const Premise& premise = step.premises.front();
    const auto* held = std::get_if<HousePremise>(&premise);
    const HouseId house = held != nullptr ? held->house : houseAround(std::get<CellPremise>(premise).cell);
    QString pattern;
    switch (step.technique) {
    case Technique::FullHouse: pattern = tr("Look at {house}: it is nearly full."); break;
    case Technique::CrossHatch:
    case Technique::DeepFiller: pattern = tr("Look at {house}: one digit has only one place left in it."); break;
    default: pattern = tr("Look at {house}: one of its cells has only one digit left.");
    }
    return {say(pattern, {{"house", house}}), {.houses = {house}}};
}

View HintPrompts::whatToTry() const
{
    if (usesConstraints(step.technique))
        return askTeller(step, trail, voice, [](const auto& teller) { return teller.whatToTry(); });
    const auto [cell, digit] = step.placements.empty() ? step.removals.front() : step.placements.front();
    View view;
    if (!isSingle(step.technique)) {
        const bool net = familyOf(step.technique) == Family::Net;
        if (net && !splits(step))
            view.highlights.digits = {{{cell, digit}, Role::Guess}};
        for (const Premise& premise : std::span(step.premises)
                                          .first(!net           ? step.premises.size()
                                                 : splits(step) ? 1
                                                                : 0))
            for (const Candidate option : optionsOf(position, premise)) {
                view.highlights.candidates.push_back({option, Role::Plain});
                std::ranges::copy(optionsOf(position, CellPremise{option.cell}),
                                  std::back_inserter(view.highlights.notes));
            }
        const Text struck = recall(step, view.highlights);
        const Node first = startOf(step, position);
        if (net || std::holds_alternative<Chain>(step.evidence) || std::holds_alternative<Blossom>(step.evidence))
            view.highlights.frames = {{first.cells, Role::Strong}};
        else if (!assumesOneSolution(step.technique))
            view.highlights.add(whereToLook().highlights);
        view.text = say(patternQuestion(), {{"cell", cell},
                                            {"digit", digit},
                                            {"first", first.cells},
                                            {"start", first.digit},
                                            {"cells", premiseCells()},
                                            {"digits", premiseDigits()},
                                            {"options", optionsOf(position, step.premises.front())},
                                            {"houses", premiseHouses()}}) +
                    struck;
        return view;
    }
    if (const auto* held = std::get_if<HousePremise>(&step.premises.front())) {
        view.highlights.houses = {held->house};
        QString pattern = tr("Which digit is missing from {house}?");
        if (step.technique != Technique::FullHouse) {
            view.highlights.rings = {{position.grid().cellsWith(digit), Role::Strong}};
            pattern = step.technique == Technique::CrossHatch
                          ? tr("Mark {the digit} and cross out the [row|rows] and [column|columns] where it already "
                               "stands. Which cell {of house} is still free?")
                          : tr("Try {the digit} in each empty cell {of house}. Where is it not blocked?");
        }
        view.text = say(pattern, {{"house", held->house}, {"digit", digit}});
    } else {
        view.highlights.houses = rules.housesOf(cell);
        view.highlights.frames = {{{cell}, Role::Strong}};
        view.text =
            say(rules.housesOf(cell).size() == 1
                    ? tr("Go through the digits for {cell}. Which one is left?")
                    : tr("For {cell}, list the digits missing from {houses}. Which one is in the intersection, that "
                         "is, in every list?"),
                {{"cell", cell}, {"digit", digit}, {"houses", rules.housesOf(cell)}});
    }
    view.text += showGroupMates(step.premises.front(), view.highlights);
    view.text += recall(step, view.highlights);
    return view;
}

} // namespace pasapas
