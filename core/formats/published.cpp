#include "core/formats/published.h"

#include "core/explain/names.h"
#include "core/recognise/recognise.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <map>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

QString namesOfCells(const CellSet& cells, const Plan& plan)
{
    QString names;
    for (const Cell cell : cells)
        names += u"r%1c%2"_s.arg(plan.rowOf(cell) + 1).arg(plan.columnOf(cell) + 1);
    return names;
}

std::optional<std::uint32_t> argbOfFigures(QString figures)
{
    if (figures.size() == 3 || figures.size() == 4)
        for (qsizetype at = figures.size(); at-- > 0;)
            figures.insert(at, QChar(figures.at(at)));
    bool sound = false;
    const unsigned rgba = figures.leftJustified(8, u'F').toUInt(&sound, 16);
    return sound && (figures.size() == 6 || figures.size() == 8) ? std::optional(std::rotr(rgba, 8)) : std::nullopt;
}

} // namespace

Reading readPublished(BoardRecord board, const QString& title, const QString& author)
{
    Plan& plan = board.plan;
    const ReadError tooMuch{0, [] {
                                return ReadError::tr("The setter's text takes more than %L1 bytes, or there are more "
                                                     "than %L2 drawings, or %L3 points in them.")
                                    .arg(Annex::textLimit)
                                    .arg(Annex::drawingLimit)
                                    .arg(Annex::pointLimit);
                            }};
    if (!plan.annex.withinLimits())
        return tooMuch;
    recognise(plan, board.givens);
    if (!plan.annex.withinLimits())
        return tooMuch;
    Reading reading = board.read(0);
    if (auto* sheet = std::get_if<Sheet>(&reading)) {
        sheet->title = title.trimmed().left(Sheet::longestTitle);
        sheet->author = author.trimmed().left(Sheet::longestTitle);
    }
    return reading;
}

std::string setterText(QString text)
{
    QStringList lines = text.replace(u"\\n"_s, u"\n"_s).trimmed().split(u'\n');
    std::ranges::transform(lines, lines.begin(), withoutControls);
    return lines.join(u'\n').trimmed().toStdString();
}

std::string labelText(const QJsonValue& value)
{
    constexpr int longestLabel = 200;
    return value.isString() || value.isDouble() ? setterText(value.toVariant().toString().left(longestLabel))
                                                : std::string();
}

double measureOf(const QJsonValue& value, double otherwise)
{
    constexpr double largest = 10'000;
    bool sound = value.isDouble();
    const double number = sound ? value.toDouble() : value.toString().remove(u"px"_s).toDouble(&sound);
    return sound && std::isfinite(number) ? std::clamp(number, -largest, largest) : otherwise;
}

Paint cssPaint(const QJsonValue& value, Paint otherwise)
{
    static const std::map<QString, std::uint32_t> named{
        {"none", 0},           {"transparent", 0},     {"black", 0xFF000000},  {"white", 0xFFFFFFFF},
        {"gray", 0xFF808080},  {"grey", 0xFF808080},   {"silver", 0xFFC0C0C0}, {"red", 0xFFFF0000},
        {"green", 0xFF008000}, {"blue", 0xFF0000FF},   {"yellow", 0xFFFFFF00}, {"orange", 0xFFFFA500},
        {"pink", 0xFFFFC0CB},  {"purple", 0xFF800080}, {"brown", 0xFFA52A2A},  {"gold", 0xFFFFD700},
        {"teal", 0xFF008080},  {"cyan", 0xFF00FFFF},   {"lime", 0xFF00FF00},   {"magenta", 0xFFFF00FF}};
    static const QRegularExpression channels(
        uR"(^rgba?\( *(\d{1,3})[ ,]+(\d{1,3})[ ,]+(\d{1,3})[ ,/]*([\d.]*) *\)$)"_s);
    const QString text = value.toString().left(60).trimmed().toLower();
    if (text.isEmpty())
        return otherwise;
    if (const auto known = named.find(text); known != named.end())
        return Paint::own(known->second);
    if (const auto match = channels.match(text); match.hasMatch()) {
        const double opacity = match.captured(4).isEmpty() ? 1 : std::min(match.captured(4).toDouble(), 1.0);
        auto argb = static_cast<std::uint32_t>(std::lround(opacity * 255));
        for (const int channel : {1, 2, 3})
            argb = argb << 8U | std::min(match.captured(channel).toUInt(), 255U);
        return Paint::own(argb);
    }
    // A colour that we cannot read is still a drawing to be seen.
    return Paint::own(argbOfFigures(text.mid(1)).value_or(0xFFAAAAAA));
}

QString cssColour(Paint paint)
{
    return QString::asprintf("#%08X", std::rotl(paint.usualArgb(), 8));
}

std::string solutionSymbols(const QJsonValue& value)
{
    QString symbols = value.isArray() ? QString() : value.toVariant().toString().trimmed();
    for (const auto& item : value.toArray()) {
        const QString text = item.toVariant().toString();
        const int number = text.toInt();
        symbols += number > 0 && number <= maxDigits ? QChar::fromLatin1(Digit(number).symbol())
                   : text.size() == 1                ? text.front()
                                                     : u'.';
    }
    static const QRegularExpression unjudged(u"[^0-9A-Z]"_s);
    return symbols.toUpper().replace(unjudged, u"."_s).toStdString();
}

CellSet cellsListed(const QJsonValue& value, const Plan& plan)
{
    static const QRegularExpression name(uR"([Rr](\d\d?)[Cc](\d\d?))"_s);
    CellSet cells;
    const auto add = [&](int row, int column) {
        if (const auto cell = plan.cellAt(row, column))
            cells.insert(*cell);
    };
    for (const auto& item : value.isArray() ? value.toArray() : QJsonArray{value}) {
        add(item.toArray().at(0).toInt(-1), item.toArray().at(1).toInt(-1));
        for (const QRegularExpressionMatch& match : name.globalMatch(item.toString()))
            add(match.captured(1).toInt() - 1, match.captured(2).toInt() - 1);
    }
    return cells;
}

std::optional<Fog> fogOf(const QJsonObject& object, const QJsonArray& cages, const Plan& plan)
{
    bool declared = object[u"foglight"].isArray() || object[u"fogofwar"].isArray();
    Fog fog{cellsListed(object[u"foglight"], plan)};
    CellSet lamps = cellsListed(object[u"fogofwar"], plan);
    for (const auto& cage : cages) {
        const QString value = cage.toObject().value(u"value").toString().trimmed().toLower();
        const CellSet cells = cellsListed(cage.toObject().value(u"cells"), plan);
        const bool lights = value == u"foglight" || value.startsWith(u"foglight:");
        declared = declared || lights || value == u"fow";
        fog.start |= lights ? cells | cellsListed(value, plan) : CellSet();
        lamps |= value == u"fow" ? cells : CellSet();
    }
    fog.start |= plan.around(lamps);
    for (const auto& item : object[u"triggereffect"].toArray())
        if (const QJsonValue entry = item;
            entry[u"effect"][u"type"] == u"foglight"_s && fog.triggers.size() < Plan::constraintLimit)
            fog.triggers.push_back(
                {cellsListed(entry[u"trigger"][u"cell"], plan), cellsListed(entry[u"effect"][u"cells"], plan)});
    return declared || !fog.triggers.empty() ? std::optional(fog) : std::nullopt;
}

void writeFog(const Plan& plan, QJsonObject& object)
{
    if (!plan.annex.fog)
        return;
    QJsonArray lit;
    for (const Cell cell : plan.annex.fog->start)
        lit.append(namesOfCells({cell}, plan).toUpper());
    object[u"foglight"] = lit;
    QJsonArray triggers;
    for (const auto& [needs, lights] : plan.annex.fog->triggers)
        triggers.append(
            QJsonObject{{"trigger", QJsonObject{{"type", "cellvalue"}, {"cell", namesOfCells(needs, plan)}}},
                        {"effect", QJsonObject{{"type", "foglight"}, {"cells", namesOfCells(lights, plan)}}}});
    if (!triggers.isEmpty())
        object[u"triggereffect"] = triggers;
}

QString wordsOf(const std::vector<Constraint>& constraints, int size)
{
    Plan plan(size);
    for (const Constraint& constraint : constraints)
        plan.add(constraint);
    return QString::fromStdString(plan.words()).trimmed();
}

void addOwnRules(const QString& words, Plan& plan)
{
    const auto read = Plan::read(plan.size, words.toStdString());
    const auto* own = std::get_if<Plan>(&read);
    if (own == nullptr || words.isEmpty())
        return;
    Plan with = plan;
    with.addDrawn(own->constraints());
    for (const std::string& name : own->unread)
        addUnread(QString::fromStdString(name), with);
    if (!with.flaw())
        plan = std::move(with);
}

void addUnread(const QString& key, Plan& plan)
{
    static const QRegularExpression other(QStringLiteral("[^A-Za-z0-9_-]+"));
    constexpr std::size_t mostNamed = 20;
    const std::string name = key.isEmpty() ? "_" : key.left(40).replace(other, QStringLiteral("_")).toStdString();
    if (plan.unread.size() < mostNamed && std::ranges::count(plan.unread, name) == 0)
        plan.unread.push_back(name);
}

} // namespace pasapas
