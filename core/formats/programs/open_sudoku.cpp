#include "core/formats/programs/open_sudoku.h"

#include "core/formats/board_cells.h"
#include "core/formats/board_record.h"

#include <QRegularExpression>

namespace pasapas {

Reading OpenSudoku::readData(const QString& data, qint64 line)
{
    static const QRegularExpression versioned(QStringLiteral(R"(^\s*version: ?(\d+)(?:\s|\\n)+)"));
    const auto match = versioned.match(data);
    if (!match.hasMatch())
        return readBoard(charactersOf(plainForm(data).simplified().remove(u' ')), {}, line);
    const int version = match.captured(1).toInt();
    if (version < 1 || version > 5)
        return ReadError{
            line, [shown = match.captured(1).left(9)] {
                return tr("These cells are in version %1 of OpenSudoku's format, and only 1 to 5 can be read.")
                    .arg(shown);
            }};

    // A cell is its value, its notes and whether it is editable. Version 4 adds more notes, and 5 a colour.
    const int width = std::max(version, 3);
    BoardRecord board;
    const QString text = data.mid(match.capturedEnd()).trimmed();
    QStringList fields = text.split(u'|', Qt::SkipEmptyParts);
    if (fields.size() != width * board.cellCount() && text.count(u'|') == width * board.cellCount())
        fields = text.split(u'|').first(width * board.cellCount());
    if (fields.size() / width != board.cellCount())
        return ReadError::wrongLength(line, static_cast<int>(fields.size() / width), board.cellCount());
    if (fields.size() % width != 0)
        return BoardRecord::damaged(line, "OpenSudoku");
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        const QStringList own = fields.mid(width * cell, width);
        const QString value = own[0].trimmed();
        if (value.size() != 1 || (value != u"0" && !isGivenSymbol(value[0])))
            return ReadError::stray(line, value.size() == 1 ? value[0] : QChar(u'?'), cell + 1);
        (own.last().trimmed() == u"0" ? board.givens : board.entries)[cell] = value.toInt();
        // Version 1 lists the notes, and later ones give them as bits.
        if (version > 1)
            board.notes[cell] = own[1].toUInt() | (version > 3 ? own[2].toUInt() : 0);
        else
            for (const QChar note : own[1])
                board.notes[cell] |= isGivenSymbol(note) ? 1U << (note.digitValue() - 1) : 0;
    }
    return board.read(line);
}

std::optional<Reading> OpenSudoku::readNext(XmlDocument& xml)
{
    while (xml.nextElement()) {
        if (xml.name() == u"name") {
            xml.title = xml.text().left(Sheet::longestTitle);
        } else if (xml.name() == u"author") {
            xml.author = xml.text().left(Sheet::longestTitle);
        } else if (xml.name() == u"folder") {
            xml.title = xml.attribute("name").simplified().left(Sheet::longestTitle);
        } else if (xml.name() == u"game") {
            QString cells = xml.attribute("cells_data");
            if (cells.isEmpty())
                cells = xml.attribute("data");
            // Bare digits do not tell the givens from the player's.
            const QString original = cells.contains(u"version") ? QString() : xml.attribute("original_values");
            Reading reading = readData(original.isEmpty() ? cells : original, xml.line());
            if (auto* sheet = std::get_if<Sheet>(&reading)) {
                if (!original.isEmpty() && cells.size() == sheet->puzzle.rules->cellCount())
                    for (const Cell cell : sheet->puzzle.rules->cells() - sheet->puzzle.givens.filled())
                        if (isGivenSymbol(cells[cell.index()]))
                            sheet->entries.push_back({cell, Digit(cells[cell.index()].digitValue())});
                sheet->title = xml.title;
                sheet->author = xml.author;
            }
            return reading;
        }
    }
    return std::nullopt;
}

QString OpenSudoku::opening()
{
    return QStringLiteral("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Pas a Pas</name>\n");
}

QString OpenSudoku::element(const Sheet& sheet)
{
    QString data = QString::fromStdString(sheet.puzzle.givens.line()).replace(u'.', u'0');
    if (!sheet.entries.empty() || !sheet.notes.empty()) {
        data = QStringLiteral("version: 1&#10;");
        const Grid grid = sheet.grid();
        for (const Cell cell : sheet.puzzle.rules->cells()) {
            QString notes;
            for (const Candidate note : sheet.notes)
                if (note.cell == cell)
                    notes += QString::number(note.digit.value()) + u',';
            data += QStringLiteral("%1|%2|%3|")
                        .arg(grid.at(cell) ? grid[cell].value() : 0)
                        .arg(notes.isEmpty() ? QStringLiteral("-") : notes)
                        .arg(sheet.puzzle.givens.at(cell) ? 0 : 1);
        }
    }
    return QStringLiteral("  <game data=\"%1\"/>\n").arg(data);
}

QString OpenSudoku::closing()
{
    return QStringLiteral("</opensudoku>\n");
}

} // namespace pasapas
