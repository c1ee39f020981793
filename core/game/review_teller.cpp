#include "core/game/review_teller.h"

#include <algorithm>

namespace pasapas {
namespace {

template <typename Techniques>
std::vector<Text> namesOf(const Techniques& techniques)
{
    std::vector<Text> names;
    for (const Technique technique : techniques)
        names.emplace_back().append({Names::technique(technique), Role::Strong});
    return names;
}

} // namespace

QString ReviewTeller::name(Review::Verdict verdict)
{
    switch (verdict) {
    case Review::Verdict::Single: return tr("Single");
    case Review::Verdict::Pattern: return tr("Pattern");
    case Review::Verdict::Leap: return tr("Leap");
    case Review::Verdict::Wrong: return tr("Wrong");
    }
    return {};
}

Role ReviewTeller::roleOf(Review::Verdict verdict)
{
    constexpr std::array roles{Role::Row, Role::Placed, Role::Guess, Role::Clash};
    return roles.at(static_cast<std::size_t>(verdict));
}

QString ReviewTeller::refusal()
{
    return tr("Only a game whose puzzle has one solution, by rules that have all been read, can be reviewed.");
}

Text ReviewTeller::summary() const
{
    if (review_.digits.empty())
        return Text(tr("No digit has been written yet."));
    const auto count = [this](Review::Verdict verdict) {
        return static_cast<int>(std::ranges::count(review_.digits, verdict, &Review::Written::verdict));
    };
    using enum Review::Verdict;
    Text text = composer_.sentence(
        tr("[row|Singles: {singles}]. [placed|Patterns: {patterns}]. [guess|Leaps: {leaps}]. [clash|Wrong: {wrong}]."),
        {{"singles", count(Single)}, {"patterns", count(Pattern)}, {"leaps", count(Leap)}, {"wrong", count(Wrong)}});
    if (const std::set<Technique> shown = review_.techniquesShown(); !shown.empty())
        text += composer_.sentence(tr("Your digits called for: {techniques}."), {{"techniques", namesOf(shown)}});
    return text + Text(review_.moments.empty() ? tr("Nothing in it needs a second look.")
                                               : tr("%n moment(s) are worth a second look.", nullptr,
                                                    static_cast<int>(review_.moments.size())));
}

Text ReviewTeller::verdict(const Review::Written& written) const
{
    using enum Review::Source;
    std::vector<Technique> patterns = written.techniques;
    std::erase_if(patterns, isSingle);
    const auto say = [&](const QString& pattern) {
        return composer_.sentence(pattern, {{"digit", written.candidate, roleOf(written.verdict)},
                                            {"techniques", namesOf(patterns.empty() ? written.techniques : patterns)}});
    };
    if (written.source == Helped)
        return say(written.verdict == Review::Verdict::Wrong
                       ? tr("{digit} was filled in for you, and followed from a wrong digit.")
                       : tr("{digit} was filled in for you."));
    switch (written.verdict) {
    case Review::Verdict::Single: return say(tr("{digit} was a single: {techniques}."));
    case Review::Verdict::Pattern:
        return say(patterns.empty() ? tr("{digit} followed in a few singles, or from what a hint had struck.")
                                    : tr("{digit} followed from: {techniques}."));
    case Review::Verdict::Leap: return say(tr("{digit} was right, but not proved yet: no short reasoning led to it."));
    case Review::Verdict::Wrong: break;
    }
    return say(written.source == Tried    ? tr("You tried {digit} beyond the bookmark, and it was not the one.")
               : written.source == Undone ? tr("{digit} was wrong, and you undid it.")
               : written.afterSlip        ? tr("{digit} was wrong. It may have followed from an earlier wrong digit.")
                                          : tr("{digit} was wrong."));
}

Text ReviewTeller::of(const Review::Written& written) const
{
    const auto minutes = std::chrono::round<std::chrono::minutes>(written.took.value_or(std::chrono::milliseconds()));
    return verdict(written) +
           Text(written.pause ? tr("It came after a pause of %n minute(s).", nullptr, static_cast<int>(minutes.count()))
                              : QString());
}

Text ReviewTeller::of(const Review::Moment& moment) const
{
    if (!moment.technique)
        return Text(tr("There was no short step on the board."));
    return composer_.sentence(isSingle(*moment.technique) ? tr("A single was there to be seen: {technique}.")
                                                          : tr("The way to the next digit needed: {technique}."),
                              {{"technique", namesOf(std::array{*moment.technique})}});
}

} // namespace pasapas
