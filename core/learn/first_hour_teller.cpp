#include "core/learn/first_hour_teller.h"

#include "core/explain/hint_prompts.h"
#include "core/learn/objection.h"
#include "core/logic/backtracking.h"

namespace pasapas {

FirstHourTeller::FirstHourTeller(const FirstHour::Turn& turn, Hands hands, Notation notation)
    : turn_(turn), hands_(hands), notation_(notation), trail_(turn.position), composer_(turn.position.rules(), notation)
{
}

FirstHourTeller::Page FirstHourTeller::page(int stage) const
{
    using Kind = FirstHour::Turn::Kind;
    switch (turn_.kind) {
    case Kind::Step: return step();
    case Kind::DeadEnd: return deadEnd();
    case Kind::Finished: return finish(stage);
    case Kind::Stuck:
        return {
            {.title = tr("Your turn"), .text = Text(tr("The fillers are stuck here. Press Hint to see a way on."))}};
    case Kind::Wrong: {
        const View reason = Objection::to({turn_.subject}, turn_.position, Technique::FullHouse, notation_);
        return {{.title = tr("Not so"), .titleRole = Role::Clash, .text = reason.text, .highlights = reason.highlights},
                tr("Take it out")};
    }
    case Kind::Note:
    case Kind::Bookmark:
    case Kind::Suppose:
    case Kind::Conclude: break;
    }
    return guess();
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
    const Step& step = turn_.step.value();
    if (turn_.help == Help::Answer)
        return turn_.fresh && step.technique == Technique::CrossHatch ? marking() : answer();
    if (turn_.help == Help::None)
        return {
            {.title = tr("On your own"),
             .text = Text(tr("This is a full-size puzzle, and you know all that it takes. Look for a row, a column or "
                             "a box that lacks one digit, or follow a digit with Mark the number."))},
            tr("Where do I look?")};
    const View where = HintPrompts(step, trail_, {notation_}).whereToLook();
    Page page{{.title = tr("Your turn"),
               .remark = Names::technique(step.technique),
               .text = where.text,
               .highlights = where.highlights},
              tr("Show me")};
    // Marking is a way to write too.
    return hands_.tool == Control::Mark ? page : withTool(page, Control::Write, Text(tr("When you see it, write it.")));
}

FirstHourTeller::Page FirstHourTeller::answer() const
{
    const Step& step = turn_.step.value();
    const auto [cell, digit] = step.placements.front();
    Page page{explain(step, trail_, {notation_})};
    // The digit is the player's to write.
    page.told.highlights.digits.clear();
    if (turn_.fresh && step.technique == Technique::FullHouse) {
        page.told.title = tr("The first digit");
        page.told.remark.clear();
        page.told.lesson.reset();
        page.told.text =
            composer_.sentence(tr("Every [row|row], [column|column] and [box|box] must hold each digit from 1 "
                                  "to {last} once. Letters name the rows, and numbers the columns."),
                               {{"last", turn_.position.rules().size()}}) +
            page.told.text;
    } else if (turn_.fresh) {
        page.told.text =
            Text(step.technique == Technique::BasicFiller
                     ? tr("Following one digit gives nothing here, so ask what one cell can be.")
                     : tr("Every empty cell now has two options or more, so compare neighbouring cells.")) +
            page.told.text;
    }
    return withTool(page, Control::Write,
                    composer_.sentence(tr("Click {cell}, in the green frame, and then {the digit} in the palette."),
                                       {{"cell", cell, Role::Placed}, {"digit", digit}}));
}

FirstHourTeller::Page FirstHourTeller::marking() const
{
    const Step& step = turn_.step.value();
    const auto [cell, digit] = step.placements.front();
    const HouseId box = std::get<HousePremise>(step.premises.front()).house;
    const std::initializer_list<Word> words{{"cell", cell, Role::Placed}, {"digit", digit}, {"house", box}};
    Page page{{.title = tr("Mark the number")}};
    if (hands_.marked != digit) {
        page.told.text = Text(tr("Now no row, column or box has just one empty cell, so follow one digit instead."));
        return withTool(page, Control::Mark, composer_.sentence(tr("In the palette, click {the digit}."), words));
    }
    page.told.text = composer_.sentence(tr("Each {digit} is ringed, and the cells where another cannot go are shaded. "
                                           "{house} has one free cell left for it."),
                                        words);
    page.told.conclusion =
        composer_.sentence(tr("Click {cell}, in the green frame, and then {the digit} in the palette."), words);
    page.told.highlights.frames.push_back({{cell}, Role::Placed});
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
        page.told.text = say(tr("Both fillers are stuck, so jot down what you know: {cell} can be {or digits}."));
        return withTool(page, Control::Note, say(tr("Click {cell}, and then both digits in the palette.")));
    }
    if (turn_.kind == Kind::Bookmark) {
        page.told.text = say(tr("Nothing decides between {digits}, so we guess. First set a bookmark, to come back to "
                                "if the guess is wrong."));
        page.offer = tr("Set the bookmark");
        return page;
    }
    if (turn_.kind == Kind::Suppose) {
        page.told.text =
            Text(tr("The digits that you write from here on are only supposed, and show in amber italics."));
        return withTool(page, Control::Write, say(tr("Try {the digit} in {cell}, and see where it leads.")));
    }
    page.told.title = Names::event(EventKind::Backtrack);
    page.told.text = say(tr("With {the digit} in {cell} you met a dead end, so [placed|{cell} is {other}]. To guess, "
                            "and go back when the guess fails, is called backtracking."));
    return withTool(page, Control::Write, say(tr("Write {the other} in {cell}.")));
}

FirstHourTeller::Page FirstHourTeller::deadEnd() const
{
    Page page{explain(DeadEnd{anyDeadEnd(turn_.position).value()}, trail_, {notation_}), tr("Back to the bookmark")};
    page.told.conclusion =
        Text(tr("So the guess was wrong. Go back to the bookmark, which takes out every amber digit."));
    return page;
}

FirstHourTeller::Page FirstHourTeller::finish(int stage)
{
    const std::array<std::pair<QString, QString>, FirstHour::stageCount> ends{
        std::pair(tr("That is a whole sudoku. The next is larger, and calls for new ideas."), tr("On to the 6×6")),
        {tr("No sudoku is beyond you now: fill in what you can prove, and when you are stuck, guess and be ready to go "
            "back. The last one needs no guess."),
         tr("On to the 9×9")},
        {tr("You have finished the guided game, and hints will build on what you have learnt. Play a new game, see the "
            "solver at work in Watch, or go further in Learn."),
         {}}};
    return {{.title = tr("Solved!"), .titleRole = Role::Placed, .text = Text(ends.at(stage).first)},
            ends.at(stage).second};
}

} // namespace pasapas
