#include "core/formats/json/json_reader.h"

#include "core/formats/board_cells.h"
#include "core/formats/formats.h"
#include "core/formats/json/json_grids.h"
#include "core/formats/json/json_rules.h"
#include "core/formats/roles.h"
#include "core/formats/rule_names.h"
#include "core/formats/text/text_reader.h"

#include <algorithm>
#include <set>

namespace pasapas {

namespace {

void takeTitle(const std::vector<JsonMember>& members, Sheet& sheet)
{
    for (const auto& [wanted, text] :
         {std::pair(u"title", &sheet.title), {u"name", &sheet.title}, {u"author", &sheet.author}})
        for (const auto& [key, value] : members)
            if (key == wanted && text->isEmpty())
                *text = value.toString().simplified().left(Sheet::longestTitle);
}

bool mayBeGrid(const QJsonValue& value, const QString& key)
{
    const QString text = value.toString();
    const QJsonArray array = value.toArray();
    const auto cells = std::ranges::count_if(text, isCellSymbol);
    const bool bulky = (array.size() >= classicSize && !array[0].isObject() && !array[0].isString()) ||
                       (array.size() > 3 && array[0].isArray()) ||
                       (cells >= 14 && cells * 2 > text.size() && !text.contains(u':'));
    return bulky || (!text.isEmpty() && roleOfKey(key, false) == GridRole::Givens && RuleNames(text).names.isEmpty()) ||
           (!text.isEmpty() && roleOfKey(key, false) == GridRole::Board);
}

/// Walks the tree. Each object settles what its members' grids are to one another, and puts its rules on them.
class JsonReader {
public:
    explicit JsonReader(const std::stop_token& stop) : stop_(stop) {}

    std::deque<Reading> read(const QJsonValue& root, bool amongOthers);

private:
    struct Found {
        Reading reading;
        QString key{}; ///< The nearest above it.
        bool flags = false;
        bool boxless = false; ///< Its size has no usual boxes, and no rule has been met that says what it has.
        bool solution = false;
        bool suspect = false; ///< It only might have been a puzzle. It is reported where no puzzle stands for it.
        bool dropped = false;

        Sheet* sheet() { return std::get_if<Sheet>(&reading); }
    };

    /// What one member gave: from this of those found up to that.
    struct Group {
        QString key;
        std::size_t first;
        std::size_t end;
        GridRole role = GridRole::Unnamed;
        bool flags = true;
        bool full = true;

        std::size_t size() const { return end - first; }
    };

    void collect(const QJsonValue& value, const QString& key);
    void collectText(const QString& text, const QString& key);
    void collectList(const QJsonArray& array, const QString& key);
    void collectMembers(const std::vector<JsonMember>& members);
    std::optional<Group> groupFrom(std::size_t first, const QString& key);
    void dress(std::size_t first, const std::vector<JsonMember>& beside);
    void settle(const std::vector<Group>& groups);
    void settleWith(const Group& base, const Group& other, const Group& before);
    void dropMarked(std::size_t first);

    const std::stop_token& stop_;
    std::deque<Found> found_;
    int depth_ = 0;
};

void JsonReader::dropMarked(std::size_t first)
{
    found_.erase(std::remove_if(found_.begin() + static_cast<std::ptrdiff_t>(first), found_.end(),
                                [](const Found& one) { return one.dropped; }),
                 found_.end());
}

std::optional<JsonReader::Group> JsonReader::groupFrom(std::size_t first, const QString& key)
{
    Group group{key, first, found_.size()};
    bool any = false;
    bool solution = true;
    for (std::size_t index = first; index < group.end; ++index) {
        Found& one = found_[index];
        const Sheet* sheet = one.sheet();
        any = any || !one.suspect;
        solution = solution && one.solution;
        group.flags = group.flags && sheet != nullptr && (one.flags || isMask(sheet->puzzle));
        group.full = group.full && sheet != nullptr && isFull(sheet->puzzle);
    }
    if (!any)
        return std::nullopt;
    group.role = roleOfKey(key, group.flags);
    if (solution && group.role != GridRole::Progress)
        group.role = GridRole::Solution;
    return group;
}

void JsonReader::settleWith(const Group& base, const Group& other, const Group& before)
{
    using enum GridRole;
    const bool named = std::ranges::none_of(other.key, [](QChar c) { return c.isDigit(); });
    for (std::size_t offset = 0; offset < other.size(); ++offset) {
        Found& one = found_[other.first + offset];
        Found& own = found_[base.first + std::min(offset, base.size() - 1)];
        Sheet* puzzle = base.size() == other.size() ? own.sheet() : nullptr;
        const auto solves = [&one](Found& some) {
            return some.sheet() != nullptr && isStageOf(one.sheet()->puzzle, some.sheet()->puzzle);
        };
        if (other.flags) {
            one.dropped = true;
            if (own.sheet() != nullptr && (puzzle == nullptr || !applyFlags(*puzzle, one.sheet()->puzzle, other.role)))
                own.reading = ReadError::unclearMask(0);
            own.solution = false;
        } else if (other.role == Solution || other.role == Notes) {
            one.dropped = true;
        } else if (other.full && other.role != Progress) {
            one.dropped = named || solves(own) || solves(found_[before.first]);
        } else if (puzzle != nullptr && one.sheet() != nullptr &&
                   one.sheet()->puzzle.rules->size() == puzzle->puzzle.rules->size()) {
            const Puzzle& grid = one.sheet()->puzzle;
            const bool agrees =
                !differences(grid.givens, puzzle->puzzle.givens).intersects(puzzle->puzzle.givens.filled());
            const bool stage =
                other.role == Progress ? agrees : base.role == Givens && other.role != Unnamed && solves(own);
            if (stage)
                puzzle->enter(grid.givens);
            // A grid that is blank, or all repeats, holds something else for each cell.
            const bool noPuzzle = grid.givens.filled().empty() ||
                                  repeats(*grid.rules, grid.givens).size() * 2 > grid.givens.filled().size();
            one.dropped = stage || (noPuzzle && named && other.role == Unnamed && base.role != Unnamed);
        }
    }
}

void JsonReader::settle(const std::vector<Group>& groups)
{
    using enum GridRole;
    const bool flagged = std::ranges::any_of(groups, &Group::flags);
    const auto rank = [flagged](const Group& group) {
        if (group.flags || group.role == Notes)
            return 0;
        if (group.full || group.role == Solution)
            return flagged ? 1 : 0;
        return group.role == Givens ? 5 : group.role == Board ? 4 : group.role == Unnamed ? 3 : 2;
    };
    const auto base = std::ranges::max_element(groups, {}, rank);
    if (base == groups.end() || rank(*base) == 0)
        return;
    // Flags with a name settle it, and any others then mark something else.
    const bool namedFlags =
        std::ranges::any_of(groups, [](const Group& group) { return group.flags && group.role != Unnamed; });
    for (auto other = groups.begin(); other != groups.end(); ++other)
        if (other->flags && other->role == Unnamed && namedFlags)
            for (std::size_t index = other->first; index < other->end; ++index)
                found_[index].dropped = true;
        else if (other != base)
            settleWith(*base, *other, other == groups.begin() ? *base : *std::prev(other));
}

void JsonReader::dress(std::size_t first, const std::vector<JsonMember>& beside)
{
    // Most members say nothing of the rules, and a collection must not read them again for each puzzle.
    std::vector<JsonMember> ruling;
    for (const auto& [key, numbered] : beside)
        if (JsonMember member{key, withoutNumbers(numbered)}; JsonRules::mayBeIn(member))
            ruling.push_back(std::move(member));
    for (std::size_t index = first; index < found_.size() && !ruling.empty() && !stop_.stop_requested(); ++index) {
        Found& one = found_[index];
        if (Sheet* sheet = one.sheet(); sheet != nullptr && !one.flags && !isMask(sheet->puzzle)) {
            one.reading = JsonRules::putOn(std::move(*sheet), ruling, one.boxless);
        }
    }
}

void JsonReader::collectMembers(const std::vector<JsonMember>& members)
{
    const std::size_t first = found_.size();
    std::vector<Group> groups;
    std::vector<JsonMember> beside;
    bool unreadFlags = false;
    for (const JsonMember& member : members) {
        const std::size_t before = found_.size();
        // Regions, cages and the like may be set out as a grid.
        const bool rule = namesRule(plainKey(member.key)) || RuleNames(member.key).names.contains(u"diagonal");
        const QJsonValue inner = member.value[0];
        const bool gridOfRule = namesRegions(member.key) ? !member.value.isObject() && !inner.isObject()
                                                         : rule && member.value.isArray() && !inner.isObject() &&
                                                               inner.toString().size() < maxDigits;
        if (!gridOfRule)
            collect(member.value, member.key);
        if (const auto group = groupFrom(before, member.key)) {
            groups.push_back(*group);
            if (rule)
                dress(before, {{QStringLiteral("variant"), member.key}});
        } else {
            beside.push_back(member);
            // The givens may be listed in a way that we do not know.
            const GridRole role = member.value.toArray().isEmpty() ? GridRole::Unnamed : roleOfKey(member.key, true);
            unreadFlags = unreadFlags ||
                          (found_.size() > before && (role == GridRole::GivenFlags || role == GridRole::OpenFlags));
        }
    }
    if (unreadFlags && groups.size() <= 2 && std::ranges::count(groups, GridRole::Givens, &Group::role) == 0)
        for (Group& group : groups)
            if (group.size() == 1 && group.role != GridRole::Solution && !group.flags)
                found_[group.first].reading = ReadError::unclearMask(0);
    if (!groups.empty())
        dress(first, beside);
    settle(groups);

    std::set<QString> keys;
    for (const Group& group : groups)
        for (std::size_t index = group.first; index < group.end; ++index) {
            Found& one = found_[index];
            one.solution = one.solution ||
                           (group.role == GridRole::Solution && one.sheet() != nullptr && isFull(one.sheet()->puzzle));
            one.dropped = one.dropped || group.role == GridRole::Notes;
            if (!one.dropped && !one.suspect && (one.sheet() == nullptr || !isFull(one.sheet()->puzzle)))
                keys.insert(one.key);
        }
    // Beside a puzzle, a suspect is another record only if it has the same key, or if this is a collection.
    const auto begin = found_.begin() + static_cast<std::ptrdiff_t>(first);
    const bool suspects = std::any_of(begin, found_.end(), [](const Found& one) { return one.suspect; });
    for (auto one = begin; one != found_.end() && !groups.empty(); ++one) {
        const bool numbered = keys.size() > 1 && std::ranges::any_of(one->key, [](QChar c) { return c.isDigit(); });
        one->dropped = one->dropped || (keys.empty() ? suspects && !one->suspect
                                                     : one->suspect && !keys.contains(one->key) && !numbered);
        one->suspect = false;
    }
    dropMarked(first);
}

void JsonReader::collectList(const QJsonArray& array, const QString& key)
{
    const std::size_t first = found_.size();
    std::vector<Group> groups;
    std::vector<std::pair<qsizetype, std::size_t>> silent;
    std::set<QString> keys;
    for (qsizetype index = 0; index < array.size(); ++index) {
        const std::size_t before = found_.size();
        collect(array[index], key);
        if (found_.size() == before && array[index].isObject())
            silent.emplace_back(index, before);
        else if (found_.size() > before && !found_[before].suspect)
            keys.insert(found_[before].key);
        // A puzzle and its solution or its mask may be a pair.
        if (const auto group = array.size() <= 4 && !array[index].isObject() && found_.size() == before + 1
                                   ? groupFrom(before, QStringLiteral("0"))
                                   : std::nullopt)
            groups.push_back(*group);
    }
    if (keys.empty())
        return;
    if (groups.size() == 2)
        settle(groups);

    // A record like the others that gave nothing is reported in its place.
    std::deque<Found> all;
    auto next = silent.begin();
    for (std::size_t index = first; index <= found_.size(); ++index) {
        for (; next != silent.end() && next->second == index; ++next)
            for (const JsonMember& member : membersOf(array[next->first].toObject()))
                if (keys.contains(member.key) && roleOfKey(member.key, false) != GridRole::Solution &&
                    !member.value.isObject()) {
                    all.push_back({ReadError::noPuzzle(0, member.key), member.key});
                    break;
                }
        if (index < found_.size() && !found_[index].dropped)
            all.emplace_back(std::move(found_[index])).suspect = false;
    }
    found_.resize(first, {Reading()});
    std::ranges::move(all, std::back_inserter(found_));
}

void JsonReader::collectText(const QString& text, const QString& key)
{
    if (JsonText::beginsArray(text) || text.startsWith(u'{')) {
        JsonText inner;
        for (const QStringView line : QStringView(text).trimmed().tokenize(u'\n'))
            inner.add(line, true);
        if (const auto parsed = inner.parse(0); std::holds_alternative<QJsonValue>(parsed)) {
            collect(std::get<QJsonValue>(parsed), key);
            return;
        }
    }
    const WrittenCells cells = text.size() <= maxCells ? charactersOf(text) : WrittenCells();
    const int side = sideOf(cells.size());
    const bool bare = side >= 3 && side * side == std::ssize(cells) &&
                      std::ranges::all_of(cells, [side](WrittenCell cell) { return cell.fits(side); });
    const bool expected = roleOfKey(key, false) == GridRole::Givens || roleOfKey(key, false) == GridRole::Board;
    if (bare && !isSudokuSize(side) && expected)
        found_.push_back({.reading = readBoard(cells, QStringLiteral("rules=latin"), 0), .key = key, .boxless = true});
    else if (bare && isSudokuSize(side) && (text.contains(u'.') || !std::ranges::all_of(cells, &WrittenCell::blank)))
        found_.push_back({readBoard(cells, {}, 0), key});
    else if (text.size() >= maxDigits)
        for (Reading& reading : TextReader::readWithin(text, stop_))
            found_.push_back({std::move(reading), key});
}

void JsonReader::collect(const QJsonValue& value, const QString& key)
{
    if (stop_.stop_requested() || value.isDouble() || value.isBool())
        return;
    const std::size_t first = found_.size();
    const auto isExpected = [&key] {
        const GridRole role = roleOfKey(key, false);
        return key.isEmpty() || (role != GridRole::Unnamed && role != GridRole::Notes) ||
               roleOfKey(key, true) != GridRole::Unnamed;
    };
    if (++depth_ > depthLimit + 1) {
        found_.push_back({ReadError::tooDeep(0)});
    } else if (value.isString()) {
        collectText(value.toString(), key);
    } else if (value.isObject()) {
        const std::vector<JsonMember> members = membersOf(value.toObject());
        for (Reading& reading : readKnownObject(value, members))
            found_.push_back({std::move(reading), key});
        if (found_.size() == first)
            collectMembers(members);
        if (Sheet* sheet = found_.size() == first + 1 ? found_.back().sheet() : nullptr)
            takeTitle(members, *sheet);
    } else if (auto grid = gridOfArray(value.toArray(), isExpected())) {
        const auto* sheet = std::get_if<Sheet>(&grid->reading);
        const bool boxless = sheet != nullptr && sheet->puzzle.rules->plan().latin;
        const bool suspect = (sheet == nullptr || boxless) && !isExpected();
        found_.push_back({suspect && boxless ? ReadError::noPuzzle(0, key) : std::move(grid->reading), key, grid->flags,
                          boxless, false, suspect});
    } else if (const auto grids = gridsOfCellObjects(value.toArray()); !grids.empty()) {
        collectMembers(grids);
    } else {
        collectList(value.toArray(), key);
    }
    --depth_;

    // By its name or its bulk, it may still have been meant as a puzzle.
    if (found_.size() == first && !value.isObject() && mayBeGrid(value, key))
        found_.push_back({.reading = ReadError::noPuzzle(0, key), .key = key, .suspect = true});
}

std::deque<Reading> JsonReader::read(const QJsonValue& root, bool amongOthers)
{
    collect(root, {});
    std::deque<Reading> readings;
    for (; !found_.empty(); found_.pop_front()) {
        Found& one = found_.front();
        if (one.suspect && (amongOthers || one.key.isEmpty()))
            continue;
        if (const Sheet* sheet = one.sheet(); sheet == nullptr)
            readings.push_back(std::move(one.reading));
        else if (one.flags)
            readings.emplace_back(ReadError::noPuzzle(0, one.key));
        else if (one.solution)
            readings.emplace_back(ReadError::onlySolution(0));
        else if (one.boxless)
            readings.push_back(
                readBoard(Plan(sheet->puzzle.rules->size()), std::vector<int>(sheet->puzzle.rules->cellCount()), 0));
        else
            readings.push_back(std::move(one.reading));
    }
    return readings;
}

} // namespace

std::deque<Reading> readJson(const QJsonValue& root, bool amongOthers, const std::stop_token& stop)
{
    return JsonReader(stop).read(root, amongOthers);
}

} // namespace pasapas
