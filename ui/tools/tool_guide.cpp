#include "ui/tools/tool_guide.h"

#include "core/explain/boards.h"
#include "core/explain/composer.h"
#include "core/explain/kinds.h"

namespace pasapas {

Explanation ToolGuide::card(const QString& title, const QString& pattern, std::optional<Digit> digit) const
{
    return {.title = title,
            .text = Composer(game_.rules(), {}).sentence(pattern, {{"digit", digit.value_or(Digit())}})};
}

Explanation ToolGuide::told(const Scene& scene) const
{
    Explanation told = ofTool(scene);
    if (!tools_.filter().empty() && tools_.tool() != Tools::Tool::Filter)
        told.conclusion = Composer(game_.rules(), {})
                              .sentence(tr("The [placed|green cells] can be {or digits}. Unmark ends the filter."),
                                        {{"digits", tools_.filter()}});
    return told;
}

bool ToolGuide::isIdle(const Scene& scene) const
{
    const auto& grid = game_.rules().plan().annex.free;
    return !scene.covered && !game_.solved() && told(scene).title == tr("Your turn") && tools_.filter().empty() &&
           (!grid || !grid->zero || game_.canUndo());
}

Explanation ToolGuide::ofTool(const Scene& scene) const
{
    using enum Tools::Tool;
    const Tools::Tool tool = tools_.tool();
    if (tools_.asking())
        return card(tr("Why not?"), tr("Select a cell, and choose the digit that you are wondering about. It will not "
                                       "be written. Esc cancels."));
    if (tool == Colour)
        return card(tr("Colours"), tr("Select cells, and press Enter or click again to colour them. To colour a "
                                      "candidate, choose its digit, or click it with the right button. Do it again "
                                      "to take the colour off. J checks a colouring of two colours."));
    if (tool == Link)
        return links();
    if (const auto nib = tools_.penInput().nib())
        return drawing(*nib);
    if (tool == Strike)
        return card(tr("Strike"), tr("Click a note to strike it, and a struck one to restore it. With any tool, the "
                                     "right button does the same."));
    if (game_.hidesRules() && game_.grid().filled() == game_.rules().cells())
        return game_.hasAnswer()
                   ? card(tr("Not quite"), tr("Every cell is filled, but this is not the setter's solution. Check all "
                                              "digits, in More, shows where."))
                   : card(tr("Every cell is filled"), tr("Only the setter's rules can tell whether it is right."));
    if (const Text wrong = Kinds::breach(game_.rules(), game_.grid(), scene.notation);
        !wrong.empty() && game_.trustsRules())
        return {.title = tr("Not quite"), .text = wrong};
    if (game_.grid().filled() == game_.rules().cells())
        return card(tr("Not quite"),
                    tr("Every cell is filled, but some digits clash. Look for the [clash|red corners]."));
    if (tool == Filter)
        return card(tr("Filter candidates"),
                    tr("Choose one digit or several. The [placed|green cells] have one of them as a candidate. "
                       "The filter stays while you use other tools, until you press Unmark."));
    if (tool == Mark)
        return marking(scene);
    if (tools_.inHand())
        return holding();
    return tool == Write ? writing() : notes();
}

Explanation ToolGuide::links() const
{
    if (tools_.drawsChain())
        return card(tr("By turns"), tr("Click the notes of your chain in order. The first link is strong, the next "
                                       "weak, and so on. J checks it, and Esc lets you start elsewhere."));
    const QString title = tools_.drawsLinks(true) ? tr("Strong links") : tr("Weak links");
    if (const auto start = tools_.linkStart())
        return {.title = title,
                .text = Composer(game_.rules(), settings_.notation())
                            .sentence(tr("The link starts at {the digit} in {cell}. Now choose the candidate at its "
                                         "other end. Esc cancels."),
                                      {{"digit", start->digit}, {"cell", start->cell}})};
    return card(title, tr("Click one note and then another. With the keys, select a cell and type the candidate, for "
                          "each end. Draw a link again to take it off. J checks the chain. For a group, link to each "
                          "of its notes; for an almost locked set, draw a strong link between two of its digits."));
}

Explanation ToolGuide::drawing(PenInput::Nib nib) const
{
    switch (nib) {
    case PenInput::Nib::Line:
        return card(tr("Lines"), tr("Drag from cell to cell, and again to rub it out. Click a side to cross it. With "
                                    "the keys, select the cells in order and press Enter."));
    case PenInput::Nib::Border:
        return card(tr("Borders"), tr("Drag from corner to corner, or click a side, and again to rub it out. Enter "
                                      "draws round the selected cells."));
    case PenInput::Nib::Letter:
        return card(tr("Letters"), tr("Select cells and type a letter, and again to take it off. Esc gives the keys "
                                      "their usual jobs back."));
    case PenInput::Nib::Colour:
        return card(tr("Colours"), tr("Click cells or drag over them, and again to take it off. With the keys, select "
                                      "them and press Enter. A cell can have several colours."));
    default:
        return card(tr("Shading"), tr("Click cells or drag over them, and again to take it off. With the keys, select "
                                      "them and press Enter. A circle is for a cell that is known to be unshaded."));
    }
}

Explanation ToolGuide::marking(const Scene& scene) const
{
    if (!tools_.marked())
        return card(tr("Mark the number"), tr("Choose a digit to see where it can still go."));
    Explanation told =
        card(tr("Mark the number"),
             tr("The lines and the shading show where {the digit} cannot go. To write it in a free cell, "
                "select the cell and then choose the digit, click the cell again, or press Enter."),
             tools_.marked());
    if (!scene.marks.onlyPlaces.empty())
        told.text += card({}, tr("A [placed|framed green cell] is the only place left for it in some row, column or "
                                 "other house."))
                         .text;
    return told;
}

Explanation ToolGuide::holding() const
{
    if (settings_.isOn(Settings::digitFirst))
        return card(tr("Digit first"),
                    tr("You are holding {the digit}. Click each cell that should take it, or go there with the arrows "
                       "and press Enter. Click the digit again to put it down."),
                    tools_.inHand());
    return card(tr("Select a cell first"),
                tr("To write {the digit}, select an empty cell and then choose the digit. If you would rather choose "
                   "the digit and then click its cells, tick Digit first."),
                tools_.inHand());
}

Explanation ToolGuide::notes() const
{
    if (tools_.tool() == Tools::Tool::Corner)
        return card(tr("Corner notes"), tr("Select the few cells of a box where a digit can go, and choose the digit. "
                                           "Choose it again to rub it out. With any tool, Shift and a digit is a "
                                           "corner note, and Ctrl a centre one."));
    if (settings_.isOn(Settings::automaticCandidates))
        return card(tr("Notes"), tr("The candidates show by themselves. Select one or more cells, and choose a digit "
                                    "to strike it. Choose it again to bring it back."));
    return card(tr("Notes"), tr("Select one or more cells, and choose the digits that might go there. Choose one "
                                "again to rub it out."));
}

Explanation ToolGuide::writing() const
{
    if (game_.bookmark())
        return card(tr("Bookmark"), tr("Try whatever you like. The digits that you write from here on are in "
                                       "[guess|amber italics], and you can come back to this position at any time."));
    constexpr int movesToLearn = 6;
    // The rules card has the rest.
    const Annex& annex = game_.rules().plan().annex;
    Text text = game_.hidesRules() || !annex.text.empty() ? Text() : Boards::rules(Variant::of(game_.rules().plan()));
    if (!annex.covered.empty())
        text += Text(tr("Right digits clear the fog."));
    if (annex.free && annex.free->zero)
        text += Text(tr("On this board the 0 key writes a 0."));
    if (settings_.isOn(Settings::digitFirst))
        text += Text(tr("Choose a digit, and then click the cells that take it. The right button jots it as a note."));
    else if (game_.cursor() < movesToLearn)
        text += Text(tr("Select a cell and choose its digit. Click the cell again for a keypad, or with the right "
                        "button for notes.")) +
                Text(game_.trustsRules() ? tr("If you get stuck, ask for a hint.") : QString());
    if (game_.rules().digits().size() > 9)
        text += Text(tr("For 10 and above, type the two figures one right after the other."));
    return {.title = tr("Your turn"), .text = text};
}

} // namespace pasapas
