#include "core/logic/outline.h"

#include "core/logic/cost.h"

#include <algorithm>

namespace pasapas {
namespace {

/// A supposition has a line for its dead end, and a case with nothing inside still has one.
int linesOfNet(const Line& line)
{
    if (const auto* supposition = std::get_if<Supposition>(&line.argument))
        return static_cast<int>(supposition->inside.size()) + 1;
    int lines = 0;
    for (const Cases::Case& one : std::get<Cases>(line.argument).cases)
        lines += std::max(1, static_cast<int>(one.inside.size()));
    return lines;
}

} // namespace

int linesIn(const Step& step)
{
    int lines = 1;
    if (const auto* chain = std::get_if<Chain>(&step.evidence))
        lines = static_cast<int>(chain->links.size());
    else if (const auto* blossom = std::get_if<Blossom>(&step.evidence))
        lines = static_cast<int>(blossom->petals.size());
    else if (const auto* net = std::get_if<Net>(&step.evidence))
        lines = linesOfNet(*net->line);
    return std::max(1, lines);
}

Outline::Outline(const Recording& recording, Subject subject) : recording_(&recording), subject_(subject)
{
    survey();
    const int size = recording.size();
    const bool goalApart = subject != Subject::Solve && size > 0 && recording.summary(size).isSingle();
    parts_ = partsBetween(1, goalApart ? size - 1 : size);
    if (goalApart)
        parts_.push_back(partAt(Part::Kind::Step, size, size));

    for (const Part& part : parts_)
        if (part.kind == Part::Kind::Supposition &&
            (!hardest_ || hardest_->kind != part.kind || part.lines > hardest_->lines))
            hardest_ = part;
    crux_ = subject != Subject::Solve ? dearest() : opener();
}

bool Outline::isTrial(const Part& part) const
{
    const Recording::Summary& summary = recording_->summary(part.first);
    return part.kind == Part::Kind::Supposition ||
           (subject_ == Subject::Refutation && part.first == recording_->size() && summary.kind == EventKind::Step &&
            familyOf(summary.technique) == Family::Net);
}

void Outline::survey()
{
    std::vector<int> counts(allTechniques().size());
    std::pair hardest(-1, 0);
    for (int number = 1; number <= recording_->size(); ++number) {
        const Recording::Summary& summary = recording_->summary(number);
        if (summary.kind != EventKind::Step)
            continue;
        const int rank = rankOf(summary.technique);
        ++counts[rank];
        const int lines = summary.isSingle() ? 1 : linesIn(std::get<Step>(recording_->event(number)));
        if (lines > 1)
            surplus_.push_back({number, surplus_.back().lines + lines - 1});
        if (std::pair(rank, lines) > hardest) {
            hardest = {rank, lines};
            hardest_ = Part{Part::Kind::Step, number, number, lines};
        }
    }
    for (const Technique technique : allTechniques())
        if (const int count = counts[rankOf(technique)]; count > 0)
            techniques_.push_back({technique, count});
}

int Outline::linesBetween(int first, int last) const
{
    const auto upTo = [this](int number) {
        return number + std::prev(std::ranges::upper_bound(surplus_, number, {}, &Surplus::number))->lines;
    };
    return upTo(last) - upTo(first - 1);
}

std::vector<Outline::Part> Outline::partsBetween(int first, int last) const
{
    std::vector<Part> parts;
    for (int number = first; number <= last; number = parts.back().last + 1) {
        if (const auto backtrack = recording_->backtrackOf(number)) {
            parts.push_back(partAt(Part::Kind::Supposition, number, *backtrack));
            continue;
        }
        int end = number;
        while (end < last && recording_->summary(end).isSingle() && recording_->summary(end + 1).isSingle())
            ++end;
        parts.push_back(partAt(end > number ? Part::Kind::Singles : Part::Kind::Step, number, end));
    }
    return parts;
}

std::vector<Outline::Part> Outline::partsOf(const Part& part) const
{
    std::vector<Part> parts;
    if (part.kind == Part::Kind::Singles) {
        for (int number = part.first; number <= part.last; ++number)
            parts.push_back(partAt(Part::Kind::Step, number, number));
    } else if (part.kind == Part::Kind::Supposition) {
        parts = partsBetween(part.first + 1, part.last);
        parts.insert(parts.begin(), partAt(Part::Kind::Step, part.first, part.first));
    }
    return parts;
}

std::optional<Outline::Part> Outline::opener() const
{
    if (recording_->outcome() != Outcome::Solved)
        return std::nullopt;
    std::optional<Part> best;
    int most = 0;
    // Runs are as long as can be, so what comes before one is never a single.
    for (std::size_t index = 1; index < parts_.size(); ++index)
        if (isEasy(parts_[index]) && parts_[index].lines > most) {
            most = parts_[index].lines;
            best = parts_[index - 1];
            // Of several steps with no digit between them, the longest does the work.
            for (std::size_t earlier = index - 1; earlier-- > 0 && !isEasy(parts_[earlier]);)
                best = parts_[earlier].lines > best->lines ? parts_[earlier] : best;
        }
    return best;
}

std::optional<Outline::Part> Outline::dearest() const
{
    std::optional<Part> best;
    int most = 0;
    Trail trail(recording_->start());
    for (const Part& part : parts_) {
        int cost = 0;
        for (int number = part.first; number <= part.last; ++number) {
            const Event event = recording_->event(number);
            if (const auto* step = std::get_if<Step>(&event))
                cost += readingCost(trail.position(), *step);
            else if (std::holds_alternative<Guess>(event))
                cost += readingCost(Technique::ForcingNet, 1);
            trail.follow(event);
        }
        if (!isEasy(part) && cost > most) {
            most = cost;
            best = part;
        }
    }
    return best;
}

} // namespace pasapas
