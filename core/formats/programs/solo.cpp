#include "core/formats/programs/solo.h"

#include "core/board/kinds/kinds.h"
#include "core/formats/board_record.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace pasapas {
namespace {

/// Numbers, and letters for runs of blanks. Empty if there is anything else.
std::vector<int> soloValues(QStringView text, bool twoFigures)
{
    std::vector<int> values;
    bool inNumber = false;
    for (const QChar symbol : text.left(2000)) {
        const bool figure = symbol >= u'0' && symbol <= u'9';
        if (figure && inNumber)
            values.back() = std::min(10 * values.back() + symbol.digitValue(), 1000);
        else if (figure)
            values.push_back(symbol.digitValue());
        else if (symbol >= u'a' && symbol <= u'z')
            values.resize(values.size() + symbol.unicode() - u'a' + 1);
        else if (symbol != u'_')
            return {};
        inNumber = figure && twoFigures;
    }
    return values;
}

/// The text runs over the inner edges, across and then down: a letter is a run of open ones and then a wall.
std::vector<int> soloAreas(const QString& text, const BoardRecord& board)
{
    const int size = board.plan.size;
    const int across = size * (size - 1);
    // Solo writes z for 25 open edges and reads it as 26. Only one of the two can come to the right number.
    for (const int longRun : {26, 25}) {
        QString edges;
        for (const QChar symbol : text.left(2000))
            edges += symbol == u'z' ? QString(longRun, u' ')
                                    : QString(symbol == u'_' ? 0 : symbol.unicode() - u'a' + 1, u' ') + u'|';
        if (edges.size() != 2 * across + 1)
            continue;
        std::vector<std::pair<int, int>> joined;
        for (int edge = 0; edge < across; ++edge) {
            const int line = edge / (size - 1);
            const int place = edge % (size - 1);
            if (edges[edge] == u' ')
                joined.emplace_back(board.cellAt(line, place), board.cellAt(line, place + 1));
            if (edges[across + edge] == u' ')
                joined.emplace_back(board.cellAt(place, line), board.cellAt(place + 1, line));
        }
        return board.areasOf(joined);
    }
    return {};
}

Reading readSoloPuzzle(const QString& kind, const QString& description, qint64 line)
{
    // After the size, x, j and k change the rules; other letters only say how the puzzle was made.
    static const QRegularExpression form(
        QStringLiteral(R"(^(\d\d?)(?:x(\d\d?)|(?=j))((?:[jxka]|[rm]d?\d|d[tbiaeu])*)$)"));
    const auto match = form.match(kind);
    const int rows = match.captured(1).toInt();
    const int columns = match.hasCaptured(2) ? match.captured(2).toInt() : 1;
    const int size = rows * columns;
    if (!BoardRecord::fits(size))
        return BoardRecord::misfit(line, size, "Solo");
    const QString flags = match.captured(3);
    const QStringList parts = description.left(10'000).split(u',');
    BoardRecord board(size);
    if (flags.contains(u'x'))
        board.plan.add(kinds::diagonals);
    board.givens = soloValues(parts[0], size > 9);
    const bool jigsaw = flags.contains(u'j') || columns == 1;
    std::vector<int> boxes(board.cellCount());
    for (int cell = 0; cell < board.cellCount(); ++cell)
        boxes[cell] = cell / size / rows * rows + cell % size / columns;
    const int cages = jigsaw ? 2 : 1;
    if (board.givens.empty() || !board.setRegions(jigsaw ? soloAreas(parts.value(1), board) : boxes) ||
        (flags.contains(u'k') &&
         !board.addCages(soloAreas(parts.value(cages), board), soloValues(parts.value(cages + 1), true))))
        return BoardRecord::damaged(line, "Solo");
    return board.read(line);
}

/// `M` gives every empty cell all the notes, and `S` fills the grid.
void replaySoloFill(const QString& move, Sheet& sheet)
{
    const Rules& rules = *sheet.puzzle.rules;
    sheet.notes.clear();
    if (move == u"M") {
        for (const Cell cell : rules.cells() - sheet.grid().filled())
            for (const Digit digit : rules.digits())
                sheet.notes.push_back({cell, digit});
        return;
    }
    const QStringList values = move.mid(1, 2000).split(u',');
    sheet.entries.clear();
    for (const Cell cell : rules.cells() - sheet.puzzle.givens.filled())
        if (const int digit = values.value(cell.index()).toInt(); digit > 0 && digit <= rules.size())
            sheet.entries.push_back({cell, Digit(digit)});
}

/// `R` writes or erases a digit, and `P` switches a note; each at x,y.
void replaySoloMove(const QString& move, Sheet& sheet)
{
    if (move == u"M" || move.startsWith(u'S'))
        replaySoloFill(move, sheet);
    static const QRegularExpression form(QStringLiteral(R"(^([RP])(\d\d?),(\d\d?),(\d\d?)$)"));
    const auto match = form.match(move);
    const Rules& rules = *sheet.puzzle.rules;
    const int column = match.captured(2).toInt();
    const int row = match.captured(3).toInt();
    const int digit = match.captured(4).toInt();
    if (!match.hasMatch() || std::max({row, column, digit - 1}) >= rules.size())
        return;
    const Cell cell = rules.cellAt(row, column);
    const bool writes = match.captured(1) == u"R";
    if (writes || digit == 0)
        for (std::vector<Candidate>* marks : {&sheet.entries, &sheet.notes})
            std::erase_if(*marks, [cell](Candidate mark) { return mark.cell == cell; });
    if (digit > 0 && (writes || std::erase(sheet.notes, Candidate{cell, Digit(digit)}) == 0))
        (writes ? sheet.entries : sheet.notes).push_back({cell, Digit(digit)});
}

} // namespace

std::optional<Reading> Solo::readId(const TextLine& line)
{
    if (!line.text.contains(u':') && !line.text.contains(u'%') && !line.text.contains(u'#'))
        return std::nullopt;
    const QString text = QUrl::fromPercentEncoding(line.text.toUtf8());
    static const QRegularExpression seed(QStringLiteral(R"((?:^|#)\d\d?(?:x\d|j)[a-z0-9]*#\d{6,20}\s*$)"));
    if (text.contains(seed))
        return ReadError{
            line.number, [] {
                return tr("This is a random seed, which only Solo can turn into a puzzle. Copy the game ID instead.");
            }};
    static const QRegularExpression id(
        QStringLiteral(R"((?:^|[\s#"'`(])(\d\d?(?:x\d|j)[a-z0-9]*):([a-z0-9_]++)((?:,[a-z0-9_]++)*+)(?![.*-]+\d))"));
    const auto match = id.match(text);
    // The same prefix before plain cells is just a label.
    static const QRegularExpression plainCells(QStringLiteral(R"(^(\d+|[\dx]{81}|[\d_]{81})$)"));
    if (!match.hasMatch() || match.captured(2).contains(plainCells))
        return std::nullopt;
    const QString description = match.captured(2) + match.captured(3);
    Reading reading = readSoloPuzzle(match.captured(1), description, line.number);
    // So it is before a word.
    if (description.size() < 16 && std::holds_alternative<ReadError>(reading) &&
        std::ranges::none_of(description, [](QChar c) { return c.isDigit(); }))
        return std::nullopt;
    return reading;
}

Reading Solo::readSavedGame(const QString& text)
{
    QString kind;
    Reading reading = ReadError{1, [] { return tr("This saved game has no Solo puzzle in it."); }};
    qint64 number = 0;
    int statesLeft = std::numeric_limits<int>::max();
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const QString record = line.trimmed().toString();
        const QString key = record.section(u':', 0, 0).trimmed();
        const QString value = record.section(u':', 2);
        auto* sheet = std::get_if<Sheet>(&reading);
        ++number;
        if (key == u"GAME" && value != u"Solo")
            break;
        if (key == u"PARAMS" || key == u"CPARAMS") {
            kind = value;
        } else if (key == u"DESC") {
            reading = readSoloPuzzle(kind, value, number);
        } else if (key == u"STATEPOS") {
            // Moves beyond this one had been undone.
            statesLeft = std::max(1, value.toInt());
        } else if (sheet != nullptr && (key == u"MOVE" || key == u"RESTART" || key == u"SOLVE") && statesLeft > 1) {
            --statesLeft;
            if (key == u"RESTART")
                *sheet = {sheet->puzzle};
            replaySoloMove(value, *sheet);
        }
    }
    return reading;
}

} // namespace pasapas
