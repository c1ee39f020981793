#include "core/game/saved_moves.h"

namespace pasapas {

namespace {

using namespace Qt::StringLiterals;

constexpr std::array moveKinds{"write"_L1,   "erase"_L1,   "note"_L1,   "fill-notes"_L1, "hint"_L1,
                               "restart"_L1, "rewind"_L1,  "import"_L1, "colour"_L1,     "suppose"_L1,
                               "link"_L1,    "singles"_L1, "pen"_L1};
constexpr std::array penWays{"right"_L1,  "down"_L1,      "down-right"_L1, "down-left"_L1,   "right-side"_L1,
                             "bottom"_L1, "left-side"_L1, "top"_L1,        "cross-right"_L1, "cross-below"_L1};
constexpr std::array shadeNames{""_L1, "shaded"_L1, "unshaded"_L1};

QJsonArray toJson(DigitSet digits)
{
    QJsonArray array;
    for (const Digit digit : digits)
        array.append(digit.value());
    return array;
}

QJsonArray toJson(std::span<const DigitSet> sets)
{
    QJsonArray array;
    for (const DigitSet digits : sets)
        array.append(toJson(digits));
    return array;
}

QJsonObject toJson(const Marks& marks, const Rules& rules)
{
    QJsonObject saved;
    for (const auto& [key, digits] : {std::pair("notes"_L1, marks.notes), std::pair("struck"_L1, marks.struck),
                                      std::pair("corner"_L1, marks.corner)})
        if (!digits.empty())
            saved[key] = toJson(digits);
    QJsonArray colours;
    for (int colour = 1; colour <= colourCount; ++colour)
        if (marks.colours[colour - 1])
            colours.append(colour);
    if (!colours.isEmpty())
        saved["colour"_L1] = colours.size() == 1 ? QJsonValue(colours.first()) : colours;
    if (marks.shade != Shade::None)
        saved["shade"_L1] = shadeNames.at(static_cast<std::size_t>(marks.shade));
    if (!marks.letters.empty())
        saved["letters"_L1] = QString::fromStdString(marks.letters);
    QJsonObject pen;
    for (const PenStroke& stroke : marks.pen)
        pen[penWays.at(static_cast<std::size_t>(stroke.way))] = stroke.colour;
    if (!pen.isEmpty())
        saved["pen"_L1] = pen;
    if (marks.coloured != Marks().coloured)
        saved["coloured"_L1] = toJson(marks.coloured);
    if (!marks.combinations.empty())
        saved["combinations"_L1] = toJson(marks.combinations);
    QJsonArray links;
    for (const auto& [from, to, strong] : marks.links)
        links.append(QJsonArray{from.digit.value(), QString::fromStdString(rules.nameOf(to.cell)), to.digit.value(),
                                strong ? "strong"_L1 : "weak"_L1});
    if (!links.isEmpty())
        saved["links"_L1] = links;
    return saved;
}

} // namespace

QJsonObject toJson(const Move& move, const Rules& rules)
{
    QJsonObject cells;
    for (const Move::Change& change : move.changes) {
        QJsonObject entry = toJson(change.after.marks, rules);
        if (const auto digit = change.after.digit)
            entry["digit"_L1] = digit->value();
        cells[QString::fromStdString(rules.nameOf(change.cell))] = entry;
    }
    QJsonObject saved{{u"kind"_s, moveKinds[static_cast<int>(move.kind)]}, {u"cells"_s, cells}};
    if (move.time)
        saved["time"_L1] = static_cast<qint64>(move.time->count());
    return saved;
}

MoveReader::MoveReader(Game& game) : game_(game), open_(game.playable())
{
    for (const Cell cell : game.rules().cells())
        cells_.insert(QString::fromStdString(game.rules().nameOf(cell)), cell);
}

bool MoveReader::replay(const QJsonObject& move)
{
    const auto kind = std::ranges::find(moveKinds, move["kind"_L1].toString());
    const QJsonObject cells = move["cells"_L1].toObject();
    std::vector<std::pair<Cell, Entry>> entries;
    for (auto named = cells.begin(); named != cells.end(); ++named) {
        sound_ = sound_ && cells_.contains(named.key()) && named.value().isObject();
        const Cell cell = cells_.value(named.key());
        const QJsonObject saved = named.value().toObject();
        const auto written = saved.contains("digit"_L1) ? std::optional(digit(saved["digit"_L1])) : std::nullopt;
        const Entry& entry = entries.emplace_back(cell, Entry{written, marks(cell, saved)}).second;
        sound_ = sound_ && (open_.contains(cell) || entry == Entry{.marks = entry.marks.ofCellAlone()});
    }
    const int time = move["time"_L1].toInt(-1);
    game_.setClock(time >= 0 ? std::optional(std::chrono::milliseconds(time)) : std::nullopt);
    return sound_ && kind != moveKinds.end() && game_.play(static_cast<Move::Kind>(kind - moveKinds.begin()), entries);
}

bool MoveReader::recall(const QJsonArray& saved)
{
    // Until the solution is known they cannot be checked, and a hint can always show them again.
    if (!game_.solutions().settled && !game_.hasAnswer())
        return true;
    std::vector<Game::Lesson> lessons;
    for (const auto& item : saved) {
        const QJsonArray lesson = item.toArray();
        const Candidate removed{cells_.value(lesson.at(0).toString()), digit(lesson.at(1))};
        sound_ = sound_ && cells_.contains(lesson.at(0).toString()) && game_.isWrong(removed);
        lessons.push_back({removed, lesson.at(2).toInt()});
    }
    game_.setLessons(std::move(lessons));
    return sound_;
}

bool MoveReader::recallSlips(const QJsonArray& saved)
{
    std::vector<Game::Slip> slips;
    for (const auto& item : saved) {
        const QJsonArray slip = item.toArray();
        sound_ = sound_ && cells_.contains(slip.at(0).toString());
        slips.push_back({{cells_.value(slip.at(0).toString()), digit(slip.at(1))}, slip.at(2).toInt()});
    }
    game_.setUndoneSlips(std::move(slips));
    return sound_;
}

/// Version 1 lacks some of the keys, and lists four colours. What is absent is empty, so it needs no other migration.
Marks MoveReader::marks(Cell cell, const QJsonObject& saved)
{
    Marks marks{
        .notes = digits(saved["notes"_L1]), .struck = digits(saved["struck"_L1]), .corner = digits(saved["corner"_L1])};
    const QJsonValue colours = saved["colour"_L1];
    for (const auto& item : colours.isArray() || colours.toInt() == 0 ? colours.toArray() : QJsonArray{colours})
        marks.colours.set(colour(item) - 1);
    readPen(cell, saved, marks);
    const QJsonArray coloured = list(saved["coloured"_L1]);
    sound_ = sound_ && coloured.size() <= colourCount;
    for (int index = 0; sound_ && index < coloured.size(); ++index)
        marks.coloured[index] = digits(coloured[index]);
    for (const auto& combination : list(saved["combinations"_L1]))
        marks.combinations.push_back(digits(combination));
    for (const auto& item : list(saved["links"_L1]))
        marks.links.push_back(link(cell, list(item)));
    std::ranges::sort(marks.links);
    return marks;
}

void MoveReader::readPen(Cell cell, const QJsonObject& saved, Marks& marks)
{
    const auto shade = std::ranges::find(shadeNames, saved["shade"_L1].toString());
    marks.shade = static_cast<Shade>(shade - shadeNames.begin());
    marks.letters = saved["letters"_L1].toString().toStdString();
    const QJsonObject pen = saved["pen"_L1].toObject();
    for (std::size_t way = 0; way < penWays.size(); ++way)
        if (pen.contains(penWays[way]))
            marks.pen.push_back({cell, static_cast<PenStroke::Way>(way), colour(pen[penWays[way]])});
    sound_ = sound_ && shade != shadeNames.end() && std::ssize(marks.pen) == pen.size() &&
             marks.letters.size() <= Marks::mostLetters && std::ranges::all_of(marks.letters, Marks::isLetter);
}

int MoveReader::colour(const QJsonValue& saved)
{
    sound_ = sound_ && saved.toInt() >= 1 && saved.toInt() <= colourCount;
    return sound_ ? saved.toInt() : 1;
}

DrawnLink MoveReader::link(Cell cell, const QJsonArray& saved)
{
    const QString other = saved.at(1).toString();
    const DrawnLink link{
        {cell, digit(saved.at(0))}, {cells_.value(other), digit(saved.at(2))}, saved.at(3) == "strong"_L1};
    sound_ = sound_ && cells_.contains(other) && open_.contains(link.to.cell) && link.from < link.to &&
             (link.strong || saved.at(3) == "weak"_L1);
    return link;
}

QJsonArray MoveReader::list(const QJsonValue& saved)
{
    sound_ = sound_ && (saved.isUndefined() || saved.isArray());
    return saved.toArray();
}

DigitSet MoveReader::digits(const QJsonValue& saved)
{
    DigitSet set;
    for (const auto& member : list(saved))
        set.insert(digit(member));
    return set;
}

Digit MoveReader::digit(const QJsonValue& saved)
{
    const int value = saved.toInt();
    sound_ = sound_ && value >= 1 && value <= game_.rules().digits().size();
    return sound_ ? Digit(value) : Digit();
}

} // namespace pasapas
