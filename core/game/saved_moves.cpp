#include "core/game/saved_moves.h"

namespace pasapas {

namespace {

using namespace Qt::StringLiterals;

constexpr std::array moveKinds{"write"_L1,   "erase"_L1,  "note"_L1,   "fill-notes"_L1, "hint"_L1,
                               "restart"_L1, "rewind"_L1, "import"_L1, "colour"_L1,     "suppose"_L1};

QJsonArray toJson(DigitSet digits)
{
    QJsonArray array;
    for (const Digit digit : digits)
        array.append(digit.value());
    return array;
}

} // namespace

QJsonObject toJson(const Move& move, const Rules& rules)
{
    QJsonObject cells;
    for (const Move::Change& change : move.changes) {
        QJsonObject entry;
        if (const auto digit = change.after.digit)
            entry["digit"_L1] = digit->value();
        if (!change.after.marks.notes.empty())
            entry["notes"_L1] = toJson(change.after.marks.notes);
        if (!change.after.marks.struck.empty())
            entry["struck"_L1] = toJson(change.after.marks.struck);
        if (change.after.marks.colour != 0)
            entry["colour"_L1] = change.after.marks.colour;
        QJsonArray coloured;
        for (const DigitSet digits : change.after.marks.coloured)
            coloured.append(toJson(digits));
        if (change.after.marks.coloured != Marks().coloured)
            entry["coloured"_L1] = coloured;
        cells[QString::fromStdString(rules.nameOf(change.cell))] = entry;
    }
    return {{u"kind"_s, moveKinds[static_cast<int>(move.kind)]}, {u"cells"_s, cells}};
}

MoveReader::MoveReader(Game& game) : game_(game)
{
    for (const Cell cell : game.playable())
        cells_.insert(QString::fromStdString(game.rules().nameOf(cell)), cell);
}

bool MoveReader::replay(const QJsonObject& move)
{
    const auto kind = std::ranges::find(moveKinds, move["kind"_L1].toString());
    const QJsonObject cells = move["cells"_L1].toObject();
    std::vector<std::pair<Cell, Entry>> entries;
    for (auto named = cells.begin(); named != cells.end(); ++named) {
        sound_ = sound_ && cells_.contains(named.key()) && named.value().isObject();
        entries.emplace_back(cells_.value(named.key()), entry(named.value().toObject()));
    }
    return sound_ && kind != moveKinds.end() && game_.play(static_cast<Move::Kind>(kind - moveKinds.begin()), entries);
}

bool MoveReader::recall(const QJsonArray& saved)
{
    // Until the solution is known they cannot be checked, and a hint can always show them again.
    if (!game_.solutions().settled)
        return true;
    std::vector<Game::Lesson> lessons;
    for (const auto& item : saved) {
        const QJsonArray lesson = item.toArray();
        const Candidate removed{cells_.value(lesson.at(0).toString()), digit(lesson.at(1))};
        sound_ = sound_ && cells_.contains(lesson.at(0).toString()) && game_.solutions().unique() &&
                 !game_.solutions().first.holds(removed);
        lessons.push_back({removed, lesson.at(2).toInt()});
    }
    game_.setLessons(std::move(lessons));
    return sound_;
}

Entry MoveReader::entry(const QJsonObject& saved)
{
    Entry entry{.marks = {.notes = digits(saved["notes"_L1]), .struck = digits(saved["struck"_L1])}};
    if (saved.contains("digit"_L1))
        entry.digit = digit(saved["digit"_L1]);
    entry.marks.colour = saved["colour"_L1].toInt();
    sound_ = sound_ && entry.marks.colour >= 0 && entry.marks.colour <= colourCount;
    for (int index = 0; index < colourCount; ++index)
        entry.marks.coloured[index] = digits(saved["coloured"_L1][index]);
    return entry;
}

DigitSet MoveReader::digits(const QJsonValue& saved)
{
    sound_ = sound_ && (saved.isUndefined() || saved.isArray());
    DigitSet set;
    for (const auto& member : saved.toArray())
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
