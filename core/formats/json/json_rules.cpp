#include "core/formats/json/json_rules.h"

#include "core/board/kinds/kinds.h"
#include "core/formats/roles.h"
#include "core/formats/rule_names.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QScopedValueRollback>

#include <algorithm>

namespace pasapas {
namespace {

/// A label for each cell, from rows, a flat list or a string.
void addRegionLabels(const QJsonValue& value, std::vector<int>& labels)
{
    static const QRegularExpression gap(QStringLiteral(R"([\s,;|/-]+)"));
    if (value.isDouble())
        labels.push_back(value.toInt());
    for (const auto& member : value.toArray())
        addRegionLabels(member, labels);
    const QString symbols = value.toString().remove(gap);
    for (const QChar symbol : symbols)
        labels.push_back(symbol.unicode());
}

/// Cells by name, or by row and column. Bare pairs and indexes do not say which way they run.
bool addJsonCages(const QJsonArray& cages, BoardRecord& board)
{
    const auto columnOf = [](const QJsonObject& place) { return place[u"col"].toInt(place[u"column"].toInt(-1)); };
    bool from0 = false;
    bool from1 = false;
    for (const auto& cage : cages)
        for (const auto& place : cage.toObject().value(u"cells").toArray())
            for (const int number : {place.toObject().value(u"row").toInt(-1), columnOf(place.toObject())}) {
                from0 = from0 || number == 0;
                from1 = from1 || number == board.plan.size;
            }
    const int base = from1 ? 1 : 0;
    for (const auto& member : cages) {
        const QJsonObject cage = member.toObject();
        std::vector<int> cells;
        for (const auto& place : cage[u"cells"].toArray()) {
            const int row = std::max(place.toObject().value(u"row").toInt(-1), -1);
            const int column = std::max(columnOf(place.toObject()), -1);
            if (const auto named = board.plan.cellNamed(place.toString().toStdString()))
                cells.push_back(named->index());
            else
                cells.push_back(from0 == from1 ? -1 : board.cellAt(row - base, column - base));
        }
        const QJsonValue total = cage[cage.contains(u"sum") ? u"sum" : cage.contains(u"total") ? u"total" : u"value"];
        if (cage.contains(u"op") || cage.contains(u"operator") || cage.contains(u"operation") ||
            !board.addCage(cells, total.toVariant().toInt()))
            return false;
    }
    return !cages.isEmpty();
}

/// As many lists as each has cells, by name or as pairs.
bool listsHouses(const QJsonArray& lists)
{
    const auto isCell = [](const QJsonValue& one) { return one.toArray().size() == 2 || one.toString().size() > 1; };
    return lists.size() > 3 && std::ranges::all_of(lists, [&](const QJsonValue& list) {
               return list.toArray().size() == lists.size() && std::ranges::all_of(list.toArray(), isCell);
           });
}

/// Several objects, each with a total and a list.
bool listsCages(const QJsonArray& list)
{
    const auto isCage = [](const QJsonValue& value) {
        const QJsonObject cage = value.toObject();
        return std::ranges::any_of(std::array{u"sum", u"suma", u"total", u"target"},
                                   [&cage](const char16_t* key) { return cage[QStringView(key)].isDouble(); }) &&
               std::any_of(cage.begin(), cage.end(), [](const QJsonValue& member) { return member.isArray(); });
    };
    return list.size() > 3 && std::ranges::all_of(list, isCage);
}

/// Reads the keys one by one, and remembers the kinds that were named and need regions or cages.
class JsonRuleReader {
public:
    explicit JsonRuleReader(BoardRecord& board)
        : board_(board), stated_(!board.plan.plain() || !board.plan.annex.empty())
    {
    }

    std::optional<QString> read(const std::vector<JsonMember>& members)
    {
        for (const auto& [key, value] : members)
            if (auto unread = saysSomething(value) ? readKey(key, value, false) : std::nullopt)
                return unread;
        if (killer_ && !board_.plan.has(kinds::cage))
            return QStringLiteral("killer");
        if (jigsaw_ && board_.plan.regions.empty())
            return QStringLiteral("jigsaw");
        return std::nullopt;
    }

    /// Text that names a rule in passing.
    const QString& mention() const { return mention_; }

private:
    /// With `strict`, every key is a rule.
    std::optional<QString> readKeys(const QJsonObject& object, bool strict)
    {
        const QScopedValueRollback deeper(nested_, true);
        for (auto member = object.begin(); member != object.end(); ++member)
            if (saysSomething(member.value()))
                if (auto unread = readKey(member.key(), member.value(), strict))
                    return unread;
        return std::nullopt;
    }

    std::optional<QString> readKey(const QString& name, const QJsonValue& value, bool strict)
    {
        static const QRegularExpression list(
            QStringLiteral("^(extra|given|sudoku)?(rules?|ruleset|variante?s?|variation|constraints?|regles|reglas)$"));
        static const QRegularExpression kind(QStringLiteral("^(puzzle|game|sudoku|grid)?(type|kind|mode|tipus|tipo)$"));
        // These tell how it is solved or shown, or who made it, in words that are also the names of rules.
        static const QRegularExpression commentary(QStringLiteral(
            "^(techniques?|strateg(y|ies)|steps|stats|symmetry|settings|difficulty|level|grade|author|"
            "publisher|copyright|simetr[ií]a|pattern|background|transition|icon|players?|badges)$|theme|^available"));
        const QString key = plainKey(name);
        if (key == u"id" && value.isDouble())
            return std::nullopt;
        if (key.contains(list) || key.contains(kind) || (strict && (key == u"id" || key == u"name")))
            return readNames(name, value, strict || key.contains(list));
        bool sound = true;
        if (value.isBool() && readWord(key.startsWith(u"is") ? key.mid(2) : key))
            return std::nullopt;
        if (namesRegions(name)) {
            std::vector<int> labels;
            addRegionLabels(value, labels);
            sound = value.isDouble() || board_.setRegions(labels);
        } else if (key == u"cages" || key == u"killercages") {
            sound = value.isString() ? readOurWords(QStringLiteral("cages=") + value.toString())
                                     : addJsonCages(value.toArray(), board_);
        } else if (key == u"boxheight" || key == u"boxrows") {
            sound = value.toInt() == Plan::boxRowsOf(board_.plan.size);
        } else if (strict || namesRule(key)) {
            sound = false;
        } else if (!key.contains(commentary)) {
            return readOther(name, value);
        }
        return sound ? std::nullopt : std::optional(name);
    }

    /// Under any other key, a text counts if it is the name of a rule and no more, or if it describes the puzzle.
    std::optional<QString> readOther(const QString& key, const QJsonValue& value)
    {
        static const QRegularExpression description(
            QStringLiteral("descri|instruc|comment|remark|^(notes?|text|info|intro)$"));
        if (value.isObject())
            return readKeys(value.toObject(), false);
        if (listsCages(value.toArray()))
            return key;
        if (listsHouses(value.toArray()))
            mention_ = QStringLiteral("jigsaw");
        for (const auto& member : value.toArray())
            if (auto unread = member.isDouble() ? std::nullopt : readOther(key, member))
                return unread;
        const QString text = value.toString();
        const RuleNames said(text);
        if (said.names.isEmpty() || stated_)
            return std::nullopt;
        const bool title = plainKey(key) == u"title" || plainKey(key) == u"name";
        const bool diagonal = said.names == QStringList{QStringLiteral("diagonal")};
        if (said.bare && ((!nested_ && !title) || diagonal))
            return readNames(key, value, false);
        if (plainKey(key).contains(description) && !nested_ && !diagonal)
            return said.names.front();
        mention_ = text;
        return std::nullopt;
    }

    std::optional<QString> readNames(const QString& key, const QJsonValue& value, bool strict)
    {
        if (value.isObject())
            return readKeys(value.toObject(), strict);
        for (const auto& member : value.toArray())
            if (auto unread = readNames(key, member, strict))
                return unread;
        if (!value.isString())
            return strict && !value.isArray() ? std::optional(key) : std::nullopt;
        const QString text = value.toString();
        if (text.contains(u'='))
            return readOurWords(text) ? std::nullopt : std::optional(text);
        if (readWord(plainKey(text)))
            return std::nullopt;
        const RuleNames said(text);
        const bool sound = std::ranges::all_of(said.names, [this](const QString& name) { return readWord(name); });
        return sound && (said.bare || (!strict && said.names.isEmpty()))
                   ? std::nullopt
                   : std::optional(QStringLiteral("%1: %2").arg(key, text));
    }

    bool readWord(const QString& word)
    {
        if (QStringList{"diagonal", "diagonals", "x", "sudokux", "xsudoku"}.contains(word))
            board_.plan.add(kinds::diagonals);
        else if (word == u"diagonalnegative" || word == u"diagonalpositive")
            board_.plan.add(word.endsWith(u"negative") ? kinds::fallingDiagonal : kinds::risingDiagonal);
        else if (word == u"latin")
            board_.plan.latin = true;
        else if (word == u"killer")
            killer_ = true;
        else if (word == u"jigsaw" || word == u"irregular")
            jigsaw_ = true;
        else
            return false;
        return true;
    }

    bool readOurWords(const QString& words)
    {
        const auto read = Plan::read(board_.plan.size, board_.plan.words() + ' ' + words.simplified().toStdString());
        if (const auto* plan = std::get_if<Plan>(&read))
            board_.plan = *plan;
        return std::holds_alternative<Plan>(read);
    }

    BoardRecord& board_;
    bool stated_; ///< The puzzle came with its rules, so words about it add none.
    QString mention_;
    bool nested_ = false;
    bool killer_ = false;
    bool jigsaw_ = false;
};

} // namespace

bool saysSomething(const QJsonValue& value)
{
    return value.toBool() || value.toDouble() != 0 || !value.toArray().isEmpty() || !value.toObject().isEmpty() ||
           !value.toString().isEmpty();
}

bool namesRegions(const QString& key)
{
    static const QRegularExpression regions(
        QStringLiteral("^((jigsaw)?regione?s|(region|jig|jigsaw|box)(map|ids|grid|layout)|jigsaw|zones|areas)$"));
    return plainKey(key).contains(regions);
}

std::optional<QString> readJsonRules(const QJsonObject& object, BoardRecord& board)
{
    std::vector<JsonMember> members;
    for (auto member = object.begin(); member != object.end(); ++member)
        members.push_back({member.key(), member.value()});
    return JsonRuleReader(board).read(members);
}

bool JsonRules::mayBeIn(const JsonMember& member)
{
    BoardRecord board;
    JsonRuleReader reader(board);
    return reader.read({member}) || board.plan != Plan() || !reader.mention().isEmpty() || namesRegions(member.key) ||
           plainKey(member.key).startsWith(u"box");
}

Reading JsonRules::putOn(Sheet sheet, const std::vector<JsonMember>& members, bool& boxless)
{
    const Plan before = sheet.puzzle.rules->plan();
    BoardRecord board(before.size);
    board.plan = boxless ? Plan(before.size) : before;
    JsonRuleReader reader(board);
    if (const auto unread = reader.read(members))
        return ReadError::unknownRule(0, *unread);
    if (board.plan.isMagic() != before.isMagic())
        return ReadError::unknownRule(0, QStringLiteral("magic"));
    boxless = boxless && !board.plan.latin && board.plan.regions.empty();
    if (!boxless && board.plan.flaw())
        return board.read(0);
    if (!boxless && board.plan != before)
        sheet.puzzle.rules = Rules::of(board.plan);
    else if (boxless && board.plan != Plan(before.size))
        return board.read(0);
    return withRulesNamedIn(RuleNames(reader.mention()), std::move(sheet), 0);
}

} // namespace pasapas
