#include "core/learn/first_hour_teller.h"

#include "core/learn/objection.h"
#include "core/logic/backtracking.h"

namespace pasapas {

FirstHourTeller::FirstHourTeller(const FirstHour::Turn& turn, Hands hands, Notation notation)
    : turn_(turn),
      step_(turn.step.value_or(Step())),
      hands_(hands),
      notation_(notation),
      trail_(turn.position),
      composer_(turn.position.rules(), notation)
{
}

FirstHourTeller::Page FirstHourTeller::page(int stage) const
{
    Page page = ofTurn(stage);
    // A lesson would take a beginner away in the middle of the game.
    page.told.lesson.reset();
    Text opening;
    if (turn_.praised && turn_.kind != FirstHour::Turn::Kind::Finished)
        opening.append({tr("Right!"), Role::Placed});
    else if (turn_.supposing)
        opening.append({tr("You are trying out the guess."), Role::Guess});
    page.told.text = opening + page.told.text;
    return page;
}

FirstHourTeller::Page FirstHourTeller::ofTurn(int stage) const
{
    using Kind = FirstHour::Turn::Kind;
    switch (turn_.kind) {
    case Kind::Step: return step();
    case Kind::DeadEnd: return deadEnd();
    case Kind::Finished: return finish(stage);
    case Kind::Stuck:
        return {
            {.title = tr("Your turn"), .text = Text(tr("The fillers are stuck here. Press Hint to see a way on."))}};
    case Kind::Wrong:
    case Kind::Unproved: return refusal();
    case Kind::Note:
    case Kind::Bookmark:
    case Kind::Suppose:
    case Kind::Conclude: break;
    }
    return guess();
}

FirstHourTeller::Page FirstHourTeller::refusal() const
{
    const auto [cell, digit] = turn_.subject;
    const std::initializer_list<Word> words{{"cell", cell}, {"digit", digit}};
    Page page{{.title = tr("Not so"), .titleRole = Role::Clash, .highlights = {.frames = {{{cell}, Role::Clash}}}},
              tr("Take it out")};
    if (turn_.kind == FirstHour::Turn::Kind::Unproved) {
        page.told.title = tr("Not yet");
        page.told.text =
            composer_.sentence(tr("Nothing proves yet that {cell} is {digit}, so it would be a guess, and you "
                                  "will soon see how to guess safely. To jot a digit down small, choose "
                                  "[strong|Note] first."),
                               words);
    } else if (turn_.position.allows(turn_.subject)) {
        page.told.text =
            composer_.sentence(tr("{the digit} in {cell} repeats nothing yet, but with it the puzzle cannot be "
                                  "finished. Write only the digits that you can prove."),
                               words);
    } else {
        const View reason = Objection::to({turn_.subject}, turn_.position, Technique::FullHouse, notation_);
        page.told.text = reason.text;
        page.told.highlights = reason.highlights;
    }
    return page;
}

FirstHourTeller::Page FirstHourTeller::withTool(Page page, Control tool, const Text& task) const
{
    if (hands_.tool != tool) {
        page.control = tool;
        page.told.conclusion += composer_.sentence(tool == Control::Write  ? tr("Choose [strong|Write].")
                                                   : tool == Control::Note ? tr("Choose [strong|Note].")
                                                                           : tr("Choose [strong|Mark the number]."));
    }
    page.told.conclusion += task;
    return page;
}

FirstHourTeller::Page FirstHourTeller::step() const
{
    using Help = FirstHour::Turn::Help;
    if (turn_.help == Help::Answer)
        return turn_.fresh && step_.technique == Technique::CrossHatch ? marking() : answer();
    if (turn_.help == Help::Nudge)
        return question();
    return {
        {.title = tr("On your own"),
         .text = Text(tr("You know all that this full-size puzzle takes. Follow one digit after another with Mark the "
                         "number, and look out for a row, a column or a box with one empty cell."))},
        tr("Where do I look?")};
}

FirstHourTeller::Page FirstHourTeller::question() const
{
    const auto [cell, digit] = step_.placements.front();
    Page page{{.title = tr("Your turn")}, tr("Show me")};
    if (step_.technique != Technique::FullHouse)
        page.told.remark = Names::technique(step_.technique);
    if (const auto* held = std::get_if<HousePremise>(&step_.premises.front())) {
        page.told.highlights.houses = {held->house};
        page.told.text = composer_.sentence(
            step_.technique == Technique::FullHouse ? tr("Only one digit is missing from {house}: which?")
            : step_.technique == Technique::CrossHatch
                ? tr("Where can {the digit} go {in house}? Mark the number can show you.")
                : tr("Think what each empty cell {of house} could be. Which is the only one that can take {the "
                     "digit}?"),
            {{"house", held->house}, {"digit", digit}});
    } else {
        page.told.highlights.houses = turn_.position.rules().housesOf(cell);
        page.told.text = composer_.sentence(
            tr("Which digit is missing from the box, the row and the column {of cell} at once?"), {{"cell", cell}});
    }
    // Marking is a way to write too.
    return hands_.tool == Control::Mark ? page : withTool(page, Control::Write, Text(tr("When you see it, write it.")));
}

Text FirstHourTeller::introduction() const
{
    const auto [cell, digit] = step_.placements.front();
    const auto* held = std::get_if<HousePremise>(&step_.premises.front());
    const QString pattern =
        step_.technique == Technique::FullHouse
            ? tr("Every [row|row], every [column|column] and every [box|box], which is a block within thick lines, "
                 "must "
                 "hold each digit from 1 to {last} once. Only {the digit} is missing from {house}, so it goes in the "
                 "empty "
                 "cell there. That cell is called {cell}, after its row and its column.")
        : step_.technique == Technique::BasicFiller
            ? tr("Here is another way: ask what one cell, {cell}, can be. List the digits missing from its [box|box], "
                 "from its [row|row] and from its [column|column]. Each list is a [strong|set], and a circle in the "
                 "picture. What is in all three is their [strong|intersection], ∩. Here that is only {the digit}, so "
                 "[placed|{cell} is {digit}].")
            : tr("Now every empty cell could be two digits or more, which are its [strong|candidates]. So compare the "
                 "empty cells {of house}. Put together the candidates of all but {cell}: that is their [strong|union], "
                 "∪. "
                 "{the digit} is not in it, yet it must go somewhere {in house}, so [placed|{cell} is {digit}].");
    return composer_.sentence(pattern, {{"cell", cell},
                                        {"digit", digit},
                                        {"house", held != nullptr ? held->house : HouseId()},
                                        {"last", turn_.position.rules().size()}});
}

FirstHourTeller::Page FirstHourTeller::answer() const
{
    const auto [cell, digit] = step_.placements.front();
    const std::initializer_list<Word> words{{"cell", cell, Role::Placed}, {"digit", digit}};
    Page page{explain(step_, trail_, {notation_})};
    // The digit is the player's to write, and the frame would hide that they have selected its cell.
    page.told.highlights.digits.clear();
    if (hands_.selected == cell)
        page.told.highlights.frames.clear();
    if (turn_.fresh)
        page.told.text = introduction();
    page = withTool(page, Control::Write,
                    composer_.sentence(hands_.selected == cell ? tr("Now click the button with {the digit}.")
                                                               : tr("Click {cell}, in the green frame."),
                                       words));
    if (turn_.fresh && step_.technique == Technique::FullHouse) {
        page.told.title = tr("The first digit");
        page.told.remark.clear();
        if (hands_.selected == cell)
            page.told.conclusion += Text(
                tr("Those buttons are the palette, and the small figure on each counts how many are left to place."));
    }
    return page;
}

FirstHourTeller::Page FirstHourTeller::marking() const
{
    const auto [cell, digit] = step_.placements.front();
    const HouseId box = std::get<HousePremise>(step_.premises.front()).house;
    const std::initializer_list<Word> words{{"cell", cell, Role::Placed}, {"digit", digit}, {"house", box}};
    Page page{{.title = tr("Mark the number")}};
    if (hands_.marked != digit) {
        page.told.text = Text(tr("Now no row, column or box has just one empty cell, so follow one digit instead."));
        return withTool(page, Control::Mark, composer_.sentence(tr("In the palette, click {the digit}."), words));
    }
    page.told.text =
        composer_.sentence(tr("No other {digit} can go in the row, the column or the box of one that is written, so "
                              "those cells are shaded. {in house}, only {cell} is left. This is called "
                              "[strong|cross-hatching], and a green dot shows each cell that it finds."),
                           words);
    page.told.conclusion = composer_.sentence(tr("Click {cell}, and then {the digit} in the palette."), words);

    page.told.nameBoxes(turn_.position.rules());
    return page;
}

FirstHourTeller::Page FirstHourTeller::guess() const
{
    using Kind = FirstHour::Turn::Kind;
    const auto [cell, tried] = turn_.subject;
    const DigitSet options = turn_.position.candidates(cell);
    const std::initializer_list<Word> words{
        {"cell", cell}, {"digits", options}, {"digit", tried}, {"other", options.without(tried).first()}};
    const auto say = [&](const QString& pattern) { return composer_.sentence(pattern, words); };
    Page page{{.title = Names::event(EventKind::Guess),
               .titleRole = Role::Guess,
               .highlights = {.frames = {{{cell}, Role::Extra}}}}};
    if (turn_.kind == Kind::Note) {
        page.told.title = tr("Notes");
        page.told.titleRole = Role::Strong;
        page.told.text =
            say(tr("Now neither filler proves any digit, so jot down what you know: {cell} can be {or digits}. Notes "
                   "are small digits that remember that for you, and choosing one again rubs it out."));
        return withTool(page, Control::Note, say(tr("Click {cell}, and then both digits in the palette.")));
    }
    if (turn_.kind == Kind::Bookmark) {
        page.told.text = say(tr("Nothing decides between {digits}, so we guess. First set a bookmark: it remembers the "
                                "board as it is now, to come back to if the guess is wrong."));
        page.offer = tr("Set the bookmark");
        return page;
    }
    if (turn_.kind == Kind::Suppose) {
        page.told.text = Text(tr("The digits that you write from here on are only supposed, and show in italics."));
        return withTool(page, Control::Write, say(tr("Try {the digit} in {cell}, and see where it leads.")));
    }
    page.told.title = Names::event(EventKind::Backtrack);
    page.told.text =
        say(tr("With {the digit} in {cell} you met a dead end, so [placed|{cell} is {other}]. What you have just done "
               "is called [strong|backtracking]. In any game, the bookmark is under [strong|More]."));
    return withTool(page, Control::Write, say(tr("Write {the other} in {cell}.")));
}

FirstHourTeller::Page FirstHourTeller::deadEnd() const
{
    Page page{explain(DeadEnd{anyDeadEnd(turn_.position).value()}, trail_, {notation_}), tr("Back to the bookmark")};
    page.told.conclusion =
        Text(tr("So the guess was wrong. Go back to the bookmark, which takes out every digit in italics."));
    return page;
}

FirstHourTeller::Page FirstHourTeller::finish(int stage)
{
    const std::array<std::pair<QString, QString>, FirstHour::stageCount> ends{
        std::pair(tr("That is a whole sudoku. The next is larger, and calls for new ideas."), tr("On to the 6×6")),
        {tr("No sudoku is beyond you now: fill in what you can prove, and when you are stuck, guess and be ready to go "
            "back. The next puzzle needs no guess."),
         tr("On to the 9×9")},
        {tr("You have finished the guided game, and hints will build on what you have learnt. Play a new game, see the "
            "solver at work in Watch, or go further in Learn."),
         {}}};
    return {{.title = tr("Solved!"), .titleRole = Role::Placed, .text = Text(ends.at(stage).first)},
            ends.at(stage).second};
}

} // namespace pasapas
