#include "ui/learn/tour.h"

namespace pasapas {

Tour::Tour(Scene scene, Writer writer) : scene_(std::move(scene)), writer_(std::move(writer)), script_(writer_({})) {}

std::vector<Activity::Ink> Tour::inks() const
{
    return finished() || cue().digits.empty() ? std::vector<Ink>() : std::vector{Ink::Choose};
}

void Tour::turnTo(std::size_t index)
{
    index_ = index;
    cells_ = {};
    digits_ = {};
    refused_.reset();
    misaimed_ = false;
    emit changed();
}

void Tour::tap(Cell cell)
{
    misaimed_ = cue().cells.empty();
    refused_ = misaimed_ || cue().cells.contains(cell) ? std::nullopt : std::optional(cell.index());
    cells_ |= cue().cells & CellSet{cell};
    latest_ = cell;
    if (!cells_.empty() && (cue().anyOne || cells_ == cue().cells))
        turnTo(index_ + 1);
    else
        emit changed();
}

void Tour::choose(Digit digit)
{
    misaimed_ = false;
    refused_ = cue().digits.contains(digit) ? std::nullopt : std::optional(digit.index());
    digits_ |= cue().digits & DigitSet{digit};
    if (digits_ == cue().digits)
        turnTo(index_ + 1);
    else
        emit changed();
}

Text Tour::reaction(const Cue& cue) const
{
    Text text;
    if (misaimed_)
        return Text(tr("This time the answer is a digit: use the buttons of the palette, or type it."));
    if (refused_) {
        text.append({tr("Not that one."), Role::Clash});
        return text + cue.refusals.at(*refused_);
    }
    if (cells_.empty() && digits_.empty())
        return {};
    if (cue.verdicts.empty())
        text.append({tr("Yes."), Role::Placed});
    else
        text = cue.verdicts.at(latest_.index());
    return text + Text(tr("Find %n more.", nullptr, (cue.cells - cells_).size() + (cue.digits - digits_).size()));
}

Activity::Showing Tour::show(Notation notation) const
{
    constexpr std::size_t mostRecalled = 2;
    const Script script = writer_(notation);
    // The conclusion needs all its premises in view.
    const std::size_t recalled = !finished() ? mostRecalled : script.back().sumsUp ? 0 : script.size();
    Showing showing{.told = {.title = tr("Find it on the board")}, .scene = scene_, .chosen = digits_};
    Explanation& told = showing.told;
    for (std::size_t index = 0; index < index_; ++index) {
        const Cue& done = script[index];
        if (done.clears)
            told.highlights = {};
        told.highlights.add(done.learnt.highlights);
        if (index + 1 == index_)
            told.text = done.learnt.text;
        else if (index + recalled >= index_ - 1 && !done.learnt.text.empty())
            showing.earlier.push_back(done.learnt.text);
    }
    if (finished()) {
        told.title = tr("That is it");
        told.titleRole = Role::Placed;
        told.picture = script.back().setsLearnt;
        return showing;
    }
    const Cue& open = script[index_];
    told.remark = tr("piece %1 of %2").arg(index_ + 1).arg(script.size());
    told.highlights.add(open.asked.highlights);
    told.picture = open.sets;
    if (const auto row = std::ranges::find_if(told.picture.rows, &SetRow::open); row != told.picture.rows.end())
        row->digits = digits_;
    // A plain frame is easily taken for the edge of a box.
    for (Highlights::Cells& frame : told.highlights.frames)
        if (frame.role == Role::Strong)
            frame.role = Role::Extra;
    if (!open.verdicts.empty())
        told.highlights.crosses = cells_;
    for (const Cell cell : cells_ - told.highlights.crosses)
        told.highlights.frames.push_back({{cell}, Role::Placed});
    if (refused_ && !open.cells.empty())
        told.highlights.frames.push_back({{Cell(*refused_)}, Role::Clash});
    // What was just learnt and the next question are a paragraph each; a reaction takes the place of the first.
    if (const Text said = reaction(open); said.empty()) {
        (told.text.empty() ? told.text : told.conclusion) = open.asked.text;
    } else {
        if (!told.text.empty())
            showing.earlier.push_back(told.text);
        told.text = open.asked.text;
        told.conclusion = said;
    }
    showing.offer = tr("Show me");
    return showing;
}

} // namespace pasapas
