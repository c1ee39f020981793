#include "core/formats/json/json_reader.h"

#include "core/formats/board_cells.h"
#include "core/formats/formats.h"
#include "core/formats/json/cell_lists.h"
#include "core/formats/json/json_grids.h"
#include "core/formats/json/json_rules.h"
#include "core/formats/roles.h"
#include "core/formats/rule_names.h"
#include "core/formats/text/text_reader.h"

#include <QRegularExpression>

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
    return bulky || (!text.isEmpty() && roleOfName(key) == GridRole::Givens && RuleNames(text).names.isEmpty()) ||
           (!text.isEmpty() && roleOfName(key) == GridRole::Board);
}

/// Walks the tree. Each object settles what its members' grids are to one another, and puts its rules on them.
class JsonReader {
public:
    explicit JsonReader(const std::stop_token& stop) : stop_(stop) {}

    std::deque<Reading> read(const QJsonValue& root, bool amongOthers);

private:
    struct Found : NamedGrid {
        QString key = name;   ///< The nearest above it, where its name is the one that says most.
        bool boxless = false; ///< Its size has no usual boxes, and no rule has been met that says what it has.
        bool suspect = false; ///< It only might have been a puzzle. It is reported where no puzzle stands for it.
        bool dropped = false;
    };

    /// What one member gave: from this of those found up to that.
    struct Group {
        std::size_t first;
        std::size_t end;
        bool numbered; ///< Its key is that of an item in a collection.

        std::size_t size() const { return end - first; }
    };

    /// A member that may list the cells that are given, or the others.
    struct List {
        JsonMember member;
        bool bulky; ///< As a grid is.
    };

    void collect(const QJsonValue& value, const QString& key);
    void collectText(const QString& text, const QString& key);
    void collectList(const QJsonArray& array, const QString& key);
    void collectMembers(const std::vector<JsonMember>& members);
    void suspect(const QString& key) { found_.push_back({{ReadError::noPuzzle(0, key), key}, key, false, true}); }
    bool anySince(std::size_t first) const;
    void dress(std::size_t first, const std::vector<JsonMember>& beside);
    void settle(const std::vector<Group>& groups);
    bool join(const Group& base, const Group& other);
    void partByLists(Found& one, const std::vector<List>& lists) const;
    /// Suspects are records only beside others like them. `collection` if any puzzle is like them.
    void judgeSuspects(std::size_t first, bool collection);

    const std::stop_token& stop_;
    std::deque<Found> found_;
    int depth_ = 0;
};

bool JsonReader::anySince(std::size_t first) const
{
    return std::any_of(found_.begin() + static_cast<std::ptrdiff_t>(first), found_.end(),
                       [](const Found& one) { return !one.suspect; });
}

/// Two lists as long as each other go together item by item.
bool JsonReader::join(const Group& base, const Group& other)
{
    // One map may serve a whole collection. One mask cannot.
    if (Found& shared = found_[other.first]; base.size() != other.size() && shared.role() < GridRole::Notes) {
        shared.dropped = other.size() == 1 && shared.role() == GridRole::Regions;
        for (std::size_t index = base.first; index < base.end; ++index)
            if (Found& own = found_[index]; !shared.dropped || !own.join(shared, true))
                own.reading = ReadError::unclearMask(0);
            else
                own.boxless = false;
        if (shared.dropped)
            return true;
    }
    bool all = true;
    for (std::size_t offset = 0; offset < other.size(); ++offset) {
        Found& own = found_[base.first + std::min(offset, base.size() - 1)];
        Found& one = found_[other.first + offset];
        const GridRole role = one.role();
        const bool alike = base.size() == other.size() || role <= GridRole::Solution;
        one.dropped =
            one.dropped || (alike && !own.dropped &&
                            own.join(one, !other.numbered && (other.size() == 1 || base.size() == other.size() ||
                                                              roleOfName(one.name) <= GridRole::Solution)));
        own.boxless = own.boxless && own.sheet() != nullptr && own.sheet()->puzzle.rules->plan().latin;
        all = all && one.dropped;
    }
    return all;
}

void JsonReader::settle(const std::vector<Group>& groups)
{
    // Each goes to the likeliest puzzle of all, or else to the one before it.
    std::vector<std::pair<GridRole, std::size_t>> ranked;
    for (std::size_t index = 0; index < groups.size() && groups.size() > 1; ++index)
        ranked.emplace_back(found_[groups[index].first].role(), index);
    std::ranges::stable_sort(ranked, std::greater(), &decltype(ranked)::value_type::first);
    for (const auto& [role, index] : ranked)
        if (const std::size_t best = ranked.front().second;
            index != best && !stop_.stop_requested() &&
            (index == 0 || index - 1 == best || role > GridRole::Progress ||
             found_[groups[index - 1].first].role() <= GridRole::Progress || !join(groups[index - 1], groups[index])))
            join(groups[best], groups[index]);
}

void JsonReader::judgeSuspects(std::size_t first, bool collection)
{
    const auto begin = found_.begin() + static_cast<std::ptrdiff_t>(first);
    std::set<QString> keys;
    bool suspects = false;
    for (auto one = begin; one != found_.end(); ++one)
        if (suspects = suspects || one->suspect; !one->dropped && !one->suspect && !one->full())
            keys.insert(one->key);
    // A full grid beside what cannot be read is its solution.
    for (auto one = begin; one != found_.end(); ++one) {
        one->dropped = one->dropped || (one->suspect ? !keys.empty() && !collection && !keys.contains(one->key)
                                                     : keys.empty() && suspects && !collection);
        one->suspect = false;
    }
    found_.erase(std::remove_if(begin, found_.end(), [](const Found& one) { return one.dropped; }), found_.end());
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
        if (Sheet* sheet = one.sheet(); sheet != nullptr && !one.flags() && one.role() != GridRole::Regions) {
            one.reading = JsonRules::putOn(std::move(*sheet), ruling, one.boxless);
        }
    }
}

void JsonReader::partByLists(Found& one, const std::vector<List>& lists) const
{
    for (const auto& [list, bulky] : lists) {
        if (one.dropped || one.role() == GridRole::Givens || stop_.stop_requested())
            return;
        // The givens may be listed in a way that we do not know.
        if (!partByList(one, list.key, list.value) && bulky && list.key != u"moves" && !one.full())
            one.reading = ReadError::unclearMask(0);
    }
}

void JsonReader::collectMembers(const std::vector<JsonMember>& members)
{
    const std::size_t first = found_.size();
    std::vector<Group> groups;
    std::vector<JsonMember> beside;
    std::vector<List> lists;
    for (const JsonMember& member : members) {
        const std::size_t before = found_.size();
        // Regions, cages and the like may be set out as a grid.
        const bool rule = namesRule(plainKey(member.key)) || RuleNames(member.key).names.contains(u"diagonal");
        const QJsonValue head = member.value[0];
        const bool gridOfRule = namesRegions(member.key) ? !member.value.isObject() && !head.isObject()
                                                         : rule && member.value.isArray() && !head.isObject() &&
                                                               head.toString().size() < maxDigits;
        if (!gridOfRule)
            collect(member.value, member.key);
        const bool numbered = std::ranges::any_of(member.key, [](QChar c) { return c.isDigit(); });
        if (!anySince(before)) {
            beside.push_back(member);
            if ((member.value.isArray() || member.value.isObject()) && mayListCells(member.key))
                lists.push_back({member, found_.size() > before && member.value.isArray()});
            if (found_.size() == before && std::ranges::all_of(member.key, [](QChar c) { return c.isDigit(); }))
                suspect(member.key);
            continue;
        }
        groups.push_back({before, found_.size(), numbered});
        if (rule)
            dress(before, {{QStringLiteral("variant"), member.key}});
        for (std::size_t index = before; index < found_.size(); ++index)
            if (const GridRole inner = roleOfName(found_[index].name);
                inner != GridRole::Solution && (inner < GridRole::Board || roleOfName(member.key) != GridRole::Notes))
                found_[index].name = member.key;
    }
    if (groups.empty())
        return;
    dress(first, beside);
    settle(groups);
    for (const Group& group : groups.size() <= 2 ? groups : std::vector<Group>())
        if (group.size() == 1)
            partByLists(found_[group.first], lists);
    judgeSuspects(first, std::ranges::count(groups, true, &Group::numbered) > 1);
}

void JsonReader::collectList(const QJsonArray& array, const QString& key)
{
    // A short one may be a record: a puzzle with its solution, its mask or the name of its rule.
    const bool tuple = array.size() <= 4;
    const std::size_t first = found_.size();
    std::vector<Group> groups;
    std::vector<JsonMember> beside;
    std::vector<std::size_t> silent;
    // Long lists of numbers are many, and hold no record.
    const bool mayBeRecord = std::ranges::any_of(
        array, [](const QJsonValue& one) { return one.isArray() || one.toString().size() >= maxDigits; });
    for (const auto& member : array) {
        const std::size_t before = found_.size();
        collect(member, key);
        const QString usual = before > first ? found_[first].key : key;
        if (found_.size() == before &&
            (member.isObject()
                 ? before > first && std::ranges::count(membersOf(member.toObject()), usual, &JsonMember::key) > 0
                 : mayBeRecord)) {
            silent.push_back(before);
            suspect(usual);
        }
        if (tuple && found_.size() == before + 1 && anySince(before))
            groups.push_back({before, before + 1, true});
        else if (tuple && member.isString())
            beside.push_back({key, member});
    }
    if (!anySince(first) && silent.size() == found_.size() - first)
        found_.erase(found_.begin() + static_cast<std::ptrdiff_t>(first), found_.end());
    if (!anySince(first))
        return;
    dress(first, beside);
    settle(groups);
    // Beside a single puzzle, a number or a word is something about it. Among several, it stands for another.
    const auto isRecord = [](const Found& one) { return !one.suspect && !one.dropped; };
    if (!array[0].isObject() &&
        std::count_if(found_.begin() + static_cast<std::ptrdiff_t>(first), found_.end(), isRecord) < 2)
        for (const std::size_t index : silent)
            found_[index].dropped = true;
    judgeSuspects(first, true);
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
    static const QRegularExpression truths(
        QStringLiteral("^([TF]{16,}|[tf]{16,}|[YN]{16,}|(?=.*G)(?=.*U)[GUE._-]{16,})$"));
    if (text.contains(truths)) {
        QJsonArray flags;
        for (const QChar letter : text.toUpper())
            flags.append(letter == u'T' || letter == u'Y' || letter == u'G');
        collect(flags, key);
        return;
    }
    WrittenCells cells = text.size() <= maxCells ? charactersOf(text) : WrittenCells();
    if (WrittenCells map = regionMapOf(cells); !map.empty())
        cells = std::move(map);
    const int side = sideOf(cells.size());
    const bool bare = side >= 3 && side * side == std::ssize(cells) &&
                      std::ranges::all_of(cells, [side](WrittenCell cell) { return cell.fits(side); });
    const bool expected = roleOfName(key) == GridRole::Givens || roleOfName(key) == GridRole::Board;
    if (bare && !isSudokuSize(side) && expected)
        found_.push_back({{readBoard(cells, QStringLiteral("rules=latin"), 0), key}, key, true});
    else if (bare && isSudokuSize(side) && (text.contains(u'.') || !std::ranges::all_of(cells, &WrittenCell::blank)))
        found_.push_back({{readBoard(cells, {}, 0), key}});
    else if (text.size() >= maxDigits)
        for (Reading& reading : TextReader::readWithin(text, stop_))
            found_.push_back({{std::move(reading), key}});
}

void JsonReader::collect(const QJsonValue& value, const QString& key)
{
    constexpr double fewestRounded = 1e60;
    if (value.toDouble() > fewestRounded)
        found_.push_back({{ReadError::rounded(0), key}});
    if (stop_.stop_requested() || value.isDouble() || value.isBool())
        return;
    const std::size_t first = found_.size();
    const auto isExpected = [&key] {
        const GridRole role = roleOfName(key);
        return key.isEmpty() || (role != GridRole::Unnamed && role != GridRole::Notes) ||
               roleOfName(key, true) != GridRole::Flags;
    };
    if (++depth_ > depthLimit + 1) {
        found_.push_back({{ReadError::tooDeep(0)}});
    } else if (value.isString()) {
        collectText(value.toString(), key);
    } else if (value.isObject()) {
        const std::vector<JsonMember> members = membersOf(value.toObject());
        for (Reading& reading : readKnownObject(value, members))
            found_.push_back({{std::move(reading), key}});
        if (found_.size() == first)
            collectMembers(members);
        if (Sheet* sheet = found_.size() == first + 1 ? found_.back().sheet() : nullptr)
            takeTitle(members, *sheet);
    } else if (auto grid = gridOfArray(value.toArray(), key, isExpected())) {
        const auto* sheet = std::get_if<Sheet>(&grid->reading);
        const bool boxless = sheet != nullptr && sheet->puzzle.rules->plan().latin;
        const bool map = sheet != nullptr && isFull(sheet->puzzle);
        const bool doubtful = (sheet == nullptr || (boxless && !map)) && !isExpected();
        found_.push_back(
            {{doubtful && boxless ? ReadError::noPuzzle(0, key) : std::move(grid->reading), key, grid->truths},
             key,
             boxless,
             doubtful});
    } else if (const auto grids = gridsOfCellObjects(value.toArray()); !grids.empty()) {
        collectMembers(grids);
    } else {
        collectList(value.toArray(), key);
    }
    --depth_;

    // By its name or its bulk, it may still have been meant as a puzzle.
    if (found_.size() == first && !value.isObject() && mayBeGrid(value, key))
        suspect(key);
}

std::deque<Reading> JsonReader::read(const QJsonValue& root, bool amongOthers)
{
    collect(root, {});
    std::deque<Reading> readings;
    for (; !found_.empty(); found_.pop_front()) {
        Found& one = found_.front();
        const bool solution = one.full() && roleOfName(one.name) == GridRole::Solution;
        if ((one.suspect && one.key.isEmpty()) || (amongOthers && (one.suspect || solution || one.truths)))
            continue;
        if (const Sheet* sheet = one.sheet(); one.onlyFlags() || one.role() == GridRole::Regions)
            readings.emplace_back(ReadError::noPuzzle(0, one.key));
        else if (solution)
            readings.emplace_back(ReadError::onlySolution(0));
        else if (one.boxless && sheet != nullptr)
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
