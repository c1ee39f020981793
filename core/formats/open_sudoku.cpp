#include "core/formats/open_sudoku.h"

#include "core/formats/cell_text.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace pasapas {

Reading OpenSudoku::readData(const QString& data, qint64 line)
{
    static const QRegularExpression versioned(QStringLiteral(R"(^\s*version: ?(\d+)(?:\s|\\n)+)"));
    const auto match = versioned.match(data);
    if (!match.hasMatch())
        return readCells(plainForm(data).simplified().remove(u' '), line);

    // Value, notes and editable for each cell. Version 1 lists the notes, and later ones give them as bits.
    const QStringList fields = data.mid(match.capturedEnd()).split(u'|');
    Sheet sheet;
    const Rules& rules = *sheet.puzzle.rules;
    if (fields.size() / 3 != rules.cellCount())
        return ReadError::wrongLength(line, static_cast<int>(fields.size() / 3), Rules::classic()->cellCount());
    for (const Cell cell : rules.cells()) {
        const QString value = fields[3 * cell.index()].trimmed();
        const QString& notes = fields[3 * cell.index() + 1];
        if (value.size() != 1 || (value != u"0" && !isGivenSymbol(value[0])))
            return ReadError::stray(line, value.size() == 1 ? value[0] : QChar(u'?'), cell.index() + 1);
        if (value != u"0" && fields[3 * cell.index() + 2].trimmed() == u"0")
            sheet.puzzle.givens.set(cell, Digit(value.toInt()));
        else if (value != u"0")
            sheet.entries.push_back({cell, Digit(value.toInt())});
        for (const Digit digit : rules.digits())
            if (match.captured(1) == u"1" ? notes.contains(QLatin1Char(digit.symbol()))
                                          : DigitSet::fromBits(notes.toUInt()).contains(digit))
                sheet.notes.push_back({cell, digit});
    }
    return sheet;
}

std::vector<Reading> OpenSudoku::read(const QString& text)
{
    // Blank lines may stand before the declaration in a file that has been edited by hand.
    const qsizetype start = text.indexOf(u'<');
    const qint64 skipped = QStringView(text).left(start).count(u'\n');
    QXmlStreamReader xml(text.mid(start));
    std::vector<Reading> found;
    QString title;
    QString author;
    const auto label = [](QStringView words) { return words.left(300).toString().simplified(); };
    for (int depth = 0; !xml.atEnd();) {
        const auto token = xml.readNext();
        depth += token == QXmlStreamReader::StartElement ? 1 : token == QXmlStreamReader::EndElement ? -1 : 0;
        if (depth > depthLimit) {
            found.emplace_back(ReadError::tooDeep(skipped + xml.lineNumber()));
            return found;
        }
        if (token != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name" || xml.name() == u"author") {
            QString& field = xml.name() == u"name" ? title : author;
            field = label(xml.readElementText());
            --depth;
        } else if (xml.name() == u"folder") {
            title = label(xml.attributes().value("name"));
        } else if (xml.name() == u"game") {
            found.push_back(readData(xml.attributes().value("data").toString(), skipped + xml.lineNumber()));
            if (auto* sheet = std::get_if<Sheet>(&found.back())) {
                sheet->title = title;
                sheet->author = author;
            }
        }
    }
    if (xml.hasError())
        found.emplace_back(
            ReadError{skipped + xml.lineNumber(), [] { return tr("The XML is cut short or malformed here."); }});
    return found;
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
