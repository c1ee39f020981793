#include "core/formats/json/json_rules.h"

#include "core/board/kinds/kinds.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace pasapas {
namespace {

bool namesOtherRule(const QString& word)
{
    static const QRegularExpression rule(QStringLiteral(
        "thermo|arrow|knight|^(is|has)?(anti)?(kings?|queen)(move)?$|consecutive|sandwich|kropki|dots$|whisper|renban|"
        "palindrom|"
        "killer|cage|windoku|hyper|disjoint|extra(region|house)|jigsaw|irregular|diagonal|inequalit|greaterthan|"
        "futoshiki|"
        "kenken|calcudoku|mathdoku|samurai|skyscraper|quadruple|betweenline|sumline|zipper|entropic|nabner|lockout|"
        "indexer|xsum|asterisk|girandola|argyle|parity|constraint|^(odd|even|oddeven|evenodd)(s|cells)?$|"
        "^(xv|clones?|ratio|difference|minimum|maximum|negative|excluded|sums|windows)$"));
    return word.contains(rule);
}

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

/// Reads the keys one by one, and remembers the kinds that were named and need regions or cages.
class JsonRuleReader {
public:
    explicit JsonRuleReader(BoardRecord& board) : board_(board) {}

    std::optional<QString> read(const QJsonObject& object)
    {
        if (auto unread = readKeys(object, false))
            return unread;
        if (killer_ && !board_.plan.has(kinds::cage))
            return QStringLiteral("killer");
        if (jigsaw_ && board_.plan.regions.empty())
            return QStringLiteral("jigsaw");
        return std::nullopt;
    }

private:
    /// With `strict`, every key is a rule.
    std::optional<QString> readKeys(const QJsonObject& object, bool strict)
    {
        for (auto member = object.begin(); member != object.end(); ++member)
            if (saysSomething(member.value()))
                if (auto unread = readKey(member.key(), member.value(), strict))
                    return unread;
        return std::nullopt;
    }

    std::optional<QString> readKey(const QString& name, const QJsonValue& value, bool strict)
    {
        static const QRegularExpression list(
            QStringLiteral("^(extra|given|sudoku)?(rules?|ruleset|variants?|variation|constraints?|regles|reglas)$"));
        static const QRegularExpression kind(QStringLiteral("^(puzzle|game|sudoku|grid)?(type|kind|mode|tipus|tipo)$"));
        // These tell how it is solved, in words that are also the names of rules.
        static const QRegularExpression commentary(
            QStringLiteral("^(techniques|strategies|steps|stats|symmetry|settings)$"));
        const QString key = plainKey(name);
        if (key.contains(list) || key.contains(kind))
            return readNames(name, value, key.contains(list));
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
        } else if (strict || namesOtherRule(key)) {
            sound = false;
        } else if (value.isObject() && !key.contains(commentary)) {
            return readKeys(value.toObject(), false);
        }
        return sound ? std::nullopt : std::optional(name);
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
        static const QRegularExpression gap(QStringLiteral(R"([\s,;.+_-]+)"));
        static const QRegularExpression plain(QStringLiteral(
            R"(^(classic(al|o)?|standard|normal|regular|default|plain|vanilla|none|sudoku|rules|apply|and|\d+[x×]\d+)$)"));
        for (const QString& word : text.toLower().split(gap, Qt::SkipEmptyParts))
            if (!readWord(word) && !word.contains(plain) && (strict || namesOtherRule(word) || word == u"anti"))
                return QStringLiteral("%1: %2").arg(key, text);
        return std::nullopt;
    }

    bool readWord(const QString& word)
    {
        if (QStringList{"diagonal", "diagonals", "x", "sudokux", "xsudoku"}.contains(word))
            board_.plan.add(kinds::diagonals);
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
    bool killer_ = false;
    bool jigsaw_ = false;
};

} // namespace

bool saysSomething(const QJsonValue& value)
{
    return value.toBool() || value.toDouble() != 0 || !value.toArray().isEmpty() || !value.toObject().isEmpty() ||
           !value.toString().isEmpty();
}

QString plainKey(const QString& key)
{
    return key.toLower().remove(u' ').remove(u'_').remove(u'-');
}

bool namesRegions(const QString& key)
{
    static const QRegularExpression regions(
        QStringLiteral("^((jigsaw)?regions|(region|jig|jigsaw|box)(map|ids|grid|layout)|jigsaw|zones|areas)$"));
    return plainKey(key).contains(regions);
}

std::optional<QString> readJsonRules(const QJsonObject& object, BoardRecord& board)
{
    return JsonRuleReader(board).read(object);
}

} // namespace pasapas
