#include "core/formats/programs/ksudoku.h"

#include "core/board/kinds/kinds.h"
#include "core/formats/board_record.h"

namespace pasapas {
namespace {

/// KSudoku counts column by column. -1 off the board.
int kSudokuCell(const BoardRecord& board, int index)
{
    return board.cellAt(index % board.plan.size, index / board.plan.size);
}

std::vector<int> kSudokuCells(const BoardRecord& board, const QString& text)
{
    const QStringList indexes = text.split(u' ');
    std::vector<int> cells;
    cells.reserve(indexes.size());
    for (const QString& index : indexes) {
        bool sound = false;
        const int number = index.toInt(&sound);
        cells.push_back(sound ? kSudokuCell(board, number) : -1);
    }
    return cells;
}

bool readKSudokuValues(const QString& values, BoardRecord& board)
{
    if (values.size() != board.cellCount())
        return false;
    for (int index = 0; index < board.cellCount(); ++index)
        board.givens[kSudokuCell(board, index)] = values[index] == u'_' ? 0 : values[index].unicode() - u'a';
    return true;
}

void replayKSudokuEvent(const XmlDocument& xml, BoardRecord& board)
{
    const int cell = kSudokuCell(board, xml.attribute("index").toInt());
    if (cell < 0)
        return;
    board.entries[cell] = xml.attribute("value").toInt();
    board.notes[cell] = 0;
    const QString markers = xml.attribute("markers").left(board.plan.size);
    for (int index = 0; index < markers.size(); ++index)
        board.notes[cell] |= markers[index] == u'1' ? 1U << index : 0;
}

/// Reads all that follows the opening tag of the graph.
Reading readKSudokuGame(XmlDocument& xml)
{
    const qint64 line = xml.line();
    const int size = xml.attribute("order").toInt();
    const QString type =
        xml.attribute("specific-type").isEmpty() ? xml.attribute("type") : xml.attribute("specific-type");
    if (!QStringList{"Plain", "sudoku", "XSudoku", "Jigsaw", "Aztec", "KillerSudoku"}.contains(type))
        return ReadError::unknownRule(line, type);
    if (!BoardRecord::fits(size))
        return BoardRecord::misfit(line, size, "KSudoku");
    BoardRecord board(size);
    if (type == u"XSudoku")
        board.plan.add(kinds::diagonals);
    std::vector<std::vector<int>> houses;
    bool boxes = type != u"Jigsaw" && type != u"Aztec";
    bool sound = true;
    bool hasValues = false;
    while (sound && xml.nextElement()) {
        if (xml.name() == u"sudokugroups") {
            boxes = xml.attribute("withblocks") != u"0";
        } else if (xml.name() == u"clique") {
            houses.push_back(kSudokuCells(board, xml.text()));
            sound = std::ssize(houses) <= board.cellCount();
        } else if (xml.name() == u"cage") {
            if (const QString sign = xml.attribute("operator"); sign != u"4" && sign != u"0")
                return ReadError::unknownRule(line, QStringLiteral("cage operator=") + sign);
            const int total = xml.attribute("value").toInt();
            sound = board.addCage(kSudokuCells(board, xml.text()), total);
        } else if (xml.name() == u"values") {
            hasValues = readKSudokuValues(xml.text(), board);
        } else if (xml.name() == u"simple-event") {
            replayKSudokuEvent(xml, board);
        }
    }
    if (!sound || !hasValues || (type == u"KillerSudoku" && !board.plan.has(kinds::cage)))
        return BoardRecord::damaged(line, "KSudoku");
    if (!board.setHouses(houses, boxes) || board.plan.latin)
        return ReadError::unknownRule(line, QStringLiteral("clique"));
    return board.read(line);
}

} // namespace

std::optional<Reading> readKSudoku(XmlDocument& xml)
{
    while (xml.nextElement())
        if (xml.name() == u"graph") {
            Reading reading = readKSudokuGame(xml);
            // Rules may be missing from a file that is cut short.
            return xml.error() ? std::nullopt : std::optional(std::move(reading));
        }
    return std::nullopt;
}

} // namespace pasapas
