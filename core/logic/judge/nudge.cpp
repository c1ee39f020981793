#include "core/logic/judge/judge.h"
#include "core/logic/techniques/links.h"

#include <algorithm>
#include <deque>

namespace pasapas {
namespace {

bool settlesSomething(const Position& position, const std::vector<Link>& links)
{
    return !chainStep(position, links, true).premises.empty();
}

std::vector<Link> backwards(std::vector<Link> links)
{
    std::ranges::reverse(links);
    for (Link& link : links)
        link = link.reversed();
    return links;
}

} // namespace

Nudge nudgeFor(const Position& position, const std::vector<Link>& links)
{
    for (auto length = std::ssize(links) - 1; length > 0; --length)
        for (auto first = links.begin(); links.end() - first >= length; ++first)
            if (settlesSomething(position, {first, first + length}))
                return {.kind = Nudge::Kind::Shorten, .end = first->from, .other = (first + length - 1)->to};

    std::vector<Link> strong = strongLinks(position, true);
    std::ranges::copy(backwards(strong), std::back_inserter(strong));
    // Breadth first, from both ends at once, so the fewest links more are found.
    struct Way {
        std::vector<Link> links;
        int side;
    };
    std::deque<Way> ways{{links, 0}, {backwards(links), 1}};
    std::array<std::vector<bool>, 2> taken{std::vector<bool>(strong.size()), std::vector<bool>(strong.size())};
    for (; !ways.empty(); ways.pop_front())
        for (std::size_t index = 0; index < strong.size(); ++index) {
            const Link& next = strong[index];
            const auto repeats = [&next](const Link& link) { return link == next || link == next.reversed(); };
            if (taken[ways.front().side][index] || !linksWeakly(position, ways.front().links.back().to, next.from) ||
                std::ranges::any_of(ways.front().links, repeats))
                continue;
            taken[ways.front().side][index] = true;
            std::vector<Link>& longer = ways.emplace_back(ways.front()).links;
            longer.push_back(next);
            if (settlesSomething(position, longer))
                return {.kind = Nudge::Kind::Lengthen,
                        .end = longer[links.size() - 1].to,
                        .next = longer[links.size()],
                        .linksToGo = static_cast<int>(longer.size() - links.size())};
        }
    return {};
}

} // namespace pasapas
