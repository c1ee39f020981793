#include "core/formats/json/json_reader.h"

#include "core/formats/board_cells.h"
#include "core/formats/cell_text.h"
#include "core/formats/formats.h"
#include "core/formats/json/json_rules.h"
#include "core/formats/text/text_reader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <deque>

namespace pasapas {
namespace {

class JsonReader {
    Q_DECLARE_TR_FUNCTIONS(JsonReader)

public:
    std::vector<Reading> read(const QJsonValue& root);

private:
    /// What the key above a grid says that it is.
    enum class Role : std::uint8_t { Puzzle, Progress, Notes, Solution };

    struct Found {
        Reading reading;
        Role role = Role::Puzzle;
    };

    static Role roleOf(const QString& key);
    static std::optional<Reading> readGrid(const QJsonArray& array);
    static ReadError onlySolution(const QString& key);
    void collect(const QJsonValue& value, int depth);
    void collectText(const QString& text, int depth);
    void collectObject(const QJsonObject& object, int depth);
    /// Of what has been found from `first` on, keeps the puzzles. Returns false if there are none but full grids.
    bool keepPuzzles(std::ptrdiff_t first);

    std::deque<Found> found_;
};

/// A cell as it would be typed. Nothing for what cannot be one.
std::optional<QString> jsonCell(const QJsonValue& value)
{
    const QString text = value.isDouble() ? QString::number(value.toDouble()) : plainForm(value.toString()).trimmed();
    if (value.isArray() || value.isObject() || value.isBool() || (value.isString() && text.size() > 2))
        return std::nullopt;
    return text.isEmpty() || text == u"-1" || text == u"?" ? QStringLiteral(".") : text;
}

std::optional<QStringList> jsonCells(const QJsonArray& array)
{
    QStringList cells;
    for (const auto& member : array) {
        const auto cell = jsonCell(member);
        if (!cell)
            return std::nullopt;
        cells << *cell;
    }
    return cells;
}

/// A list of cells, or a string with a character for each.
std::optional<QStringList> jsonRow(const QJsonValue& value)
{
    if (value.isArray())
        return value.toArray().size() > 2 * maxDigits ? std::nullopt : jsonCells(value.toArray());
    static const QRegularExpression spacing(QStringLiteral(R"([\s,|])"));
    QString text = value.toString().left(4 * maxDigits).replace(u'?', u'.');
    if (text.size() > 11)
        text.remove(spacing);
    const auto letters = std::ranges::count_if(text, [](QChar c) { return c.isLetter() && !isBlankSymbol(c); });
    if (!value.isString() || (letters > 2 && text.size() < 12))
        return std::nullopt;
    return text.replace(u' ', u'.').split(QString(), Qt::SkipEmptyParts);
}

Reading readClassicCells(const QStringList& cells)
{
    QString symbols;
    for (const QString& cell : cells)
        symbols += cell.size() == 1 ? cell[0] : QChar(u'#');
    return readCells(symbols, 0);
}

/// Other lists are as long as a small board, so only one that reads well is taken for it.
std::optional<Reading> readOtherSize(const QStringList& cells)
{
    Reading reading = readBoard(cells, {}, 0);
    return std::holds_alternative<Sheet>(reading) ? std::optional(std::move(reading)) : std::nullopt;
}

bool isFullGrid(const Reading& reading)
{
    const auto* sheet = std::get_if<Sheet>(&reading);
    return sheet != nullptr && sheet->puzzle.givens.filled() == sheet->puzzle.rules->cells();
}

/// Whether the second has every given of the first, on a board of the same size.
bool continuesGrid(const Reading& first, const Reading& second)
{
    const auto* before = std::get_if<Sheet>(&first);
    const auto* after = std::get_if<Sheet>(&second);
    return before != nullptr && after != nullptr && before->puzzle.rules->size() == after->puzzle.rules->size() &&
           differences(before->puzzle.givens, after->puzzle.givens).empty();
}

/// Whether a member that gave no grid may still be the puzzle, by its name or its bulk.
bool mayBePuzzle(const QString& key, const QJsonValue& value)
{
    static const QRegularExpression name(
        QStringLiteral("^(puzzle|quiz|quizzes|board|grid|givens|task|clues|question|mission|problem|cells|mask)$"));
    const QString text = value.toString();
    return (plainKey(key).contains(name) && !value.isDouble()) || value.toArray().size() >= 9 || value[0].isArray() ||
           (text.size() >= 50 && std::ranges::count_if(text, isGivenSymbol) >= 17);
}

/// Puts the rules and the title that stand beside a grid on it.
void dressFromJson(Reading& reading, const QJsonObject& beside)
{
    auto* sheet = std::get_if<Sheet>(&reading);
    if (sheet == nullptr)
        return;
    const Rules& rules = *sheet->puzzle.rules;
    BoardRecord board(rules.size());
    board.plan = rules.plan();
    if (const auto unread = readJsonRules(beside, board)) {
        reading = BoardRecord::unknownRule(0, *unread);
    } else if (board.plan.flaw()) {
        reading = board.read(0);
    } else if (board.plan != rules.plan() && board.plan.isMagic() == rules.plan().isMagic()) {
        sheet->puzzle.rules = Rules::of(board.plan);
    } else if (board.plan != rules.plan()) {
        reading = BoardRecord::unknownRule(0, QStringLiteral("magic"));
    }
}

JsonReader::Role JsonReader::roleOf(const QString& key)
{
    static const QRegularExpression solution(
        QStringLiteral("solution|soluci|(?<!un)solved|answer|^(key|sol|completed?)$"));
    static const QRegularExpression progress(QStringLiteral("current|progress|user|player|entries|^(state|saved)$"));
    static const QRegularExpression notes(QStringLiteral("notes|candidates|pencil|marks"));
    const QString plain = plainKey(key);
    return plain.contains(solution)   ? Role::Solution
           : plain.contains(notes)    ? Role::Notes
           : plain.contains(progress) ? Role::Progress
                                      : Role::Puzzle;
}

ReadError JsonReader::onlySolution(const QString& key)
{
    return {0, [shown = key.left(40)] {
                return shown.isEmpty() ? tr("This has a solution, but no puzzle beside it.")
                                       : tr("This has a solution, but the puzzle in “%1” cannot be read.").arg(shown);
            }};
}

std::optional<Reading> JsonReader::readGrid(const QJsonArray& array)
{
    constexpr int side = 9;
    const int count = static_cast<int>(array.size());
    if (const auto cells = count >= 36 && count <= maxDigits * maxDigits ? jsonCells(array) : std::nullopt)
        return std::abs(count - side * side) <= side ? readClassicCells(*cells) : readOtherSize(*cells);
    const bool classic =
        std::abs(count - side) <= 2 && (count != 8 || jsonRow(array[0]).value_or(QStringList()).size() != 8);
    if (!classic && Plan::boxRowsOf(count) == 0)
        return std::nullopt;
    QStringList cells;
    std::optional<ReadError> error;
    for (int index = 0; index < count; ++index) {
        auto row = jsonRow(array[index]);
        if (!row || (classic ? std::abs(row->size() - side) > 2 : row->size() != count))
            return std::nullopt;
        if (classic && row->size() != side && !error)
            error = {0, [index, length = static_cast<int>(row->size())] {
                         return tr("Row %1 has %n cell(s), and it needs 9.", nullptr, length).arg(index + 1);
                     }};
        cells += classic ? (*row + QStringList(2, QStringLiteral("."))).first(side) : *row;
    }
    if (!classic)
        return readOtherSize(cells);
    Reading reading = readClassicCells(cells);
    if (!error)
        return reading;
    error->salvage = salvageOf(reading);
    return *error;
}

bool JsonReader::keepPuzzles(std::ptrdiff_t first)
{
    const auto begin = found_.begin() + first;
    const auto isPuzzle = [](const Found& one) { return one.role == Role::Puzzle && !isFullGrid(one.reading); };
    const auto puzzle = std::find_if(begin, found_.end(), isPuzzle);
    if (puzzle == found_.end())
        return false;
    for (auto other = begin; other != found_.end(); ++other) {
        if (other->role != Role::Progress)
            continue;
        if (!continuesGrid(puzzle->reading, other->reading)) {
            other->role = Role::Puzzle;
            continue;
        }
        auto& sheet = std::get<Sheet>(puzzle->reading);
        const Grid& played = std::get<Sheet>(other->reading).puzzle.givens;
        for (const Cell cell : played.filled() - sheet.grid().filled())
            sheet.entries.push_back({cell, played[cell]});
    }
    found_.erase(std::remove_if(begin, found_.end(), std::not_fn(isPuzzle)), found_.end());
    return true;
}

void JsonReader::collectText(const QString& text, int depth)
{
    constexpr int fewestCells = 16;
    if (text.size() < fewestCells)
        return;
    if (const auto inner = text.startsWith(u'{') ? QJsonDocument::fromJson(text.toUtf8()) : QJsonDocument();
        inner.isObject()) {
        collect(inner.object(), depth + 1);
        return;
    }
    for (Reading& reading : TextReader::readAll(text))
        found_.push_back({std::move(reading)});
}

void JsonReader::collectObject(const QJsonObject& object, int depth)
{
    const auto first = std::ssize(found_);
    QJsonObject beside = object;
    QString unread;
    for (auto member = object.begin(); member != object.end(); ++member) {
        const auto before = std::ssize(found_);
        if (!namesRegions(member.key()))
            collect(member.value(), depth + 1);
        if (std::ssize(found_) == before) {
            unread = mayBePuzzle(member.key(), member.value()) && !namesRegions(member.key()) ? member.key() : unread;
            continue;
        }
        // The rules within it have been read, but its name may be one too.
        if (member.value().isObject())
            beside[member.key()] = 1;
        if (const Role role = roleOf(member.key()); role != Role::Puzzle)
            std::for_each(found_.begin() + before, found_.end(), [role](Found& one) { one.role = role; });
    }
    const auto isSolution = [](const Found& one) { return isFullGrid(one.reading); };
    if (!keepPuzzles(first) && std::any_of(found_.begin() + first, found_.end(), isSolution)) {
        if (!std::all_of(found_.begin() + first, found_.end(), isSolution)) {
            found_.erase(std::remove_if(found_.begin() + first, found_.end(), isSolution), found_.end());
        } else if (!unread.isEmpty()) {
            found_.erase(found_.begin() + first, found_.end());
            found_.push_back({onlySolution(unread)});
        }
    }
    std::for_each(found_.begin() + first, found_.end(), [&beside](Found& one) { dressFromJson(one.reading, beside); });
}

void JsonReader::collect(const QJsonValue& value, int depth)
{
    const auto first = std::ssize(found_);
    if (depth > depthLimit) {
        found_.push_back({ReadError::tooDeep(0)});
    } else if (value.isString()) {
        collectText(value.toString(), depth);
    } else if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (Reading& reading : readKnownObject(object))
            found_.push_back({std::move(reading)});
        if (std::ssize(found_) == first)
            collectObject(object, depth);
        if (auto* sheet = std::ssize(found_) == first + 1 ? std::get_if<Sheet>(&found_.back().reading) : nullptr;
            sheet != nullptr && sheet->title.isEmpty()) {
            sheet->title = object[u"title"].toString(object[u"name"].toString()).simplified().left(300);
            sheet->author = object[u"author"].toString().simplified().left(300);
        }
    } else if (auto grid = value.isArray() ? readGrid(value.toArray()) : std::nullopt) {
        found_.push_back({std::move(*grid)});
    } else {
        for (const auto& member : value.toArray())
            collect(member, depth + 1);
        // A pair of a puzzle and its solution.
        if (std::ssize(found_) == first + 2 && (continuesGrid(found_[first].reading, found_.back().reading) ||
                                                continuesGrid(found_.back().reading, found_[first].reading)))
            keepPuzzles(first);
    }
}

std::vector<Reading> JsonReader::read(const QJsonValue& root)
{
    collect(root, 0);
    std::vector<Reading> readings;
    readings.reserve(found_.size());
    for (; !found_.empty(); found_.pop_front()) {
        Found& one = found_.front();
        readings.push_back(one.role == Role::Solution && isFullGrid(one.reading) ? onlySolution({})
                                                                                 : std::move(one.reading));
    }
    return readings;
}

} // namespace

std::vector<Reading> readJson(const QJsonValue& root)
{
    return JsonReader().read(root);
}

} // namespace pasapas
