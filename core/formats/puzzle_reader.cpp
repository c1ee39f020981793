#include "core/formats/puzzle_reader.h"

#include "core/formats/hodoku_line.h"

#include <sstream>

namespace pasapas {
namespace {

struct Scan {
    std::string cells;
    QString strays;
};

Scan scan(QStringView text)
{
    Scan found;
    for (const QChar character : text) {
        if (character >= u'1' && character <= u'9')
            found.cells += character.toLatin1();
        else if (QStringView(u".0_*").contains(character))
            found.cells += '.';
        else if (!character.isSpace() && !QStringView(u"|+-=,;").contains(character))
            found.strays += character;
    }
    return found;
}

Sheet sheetOf(const std::string& cells)
{
    return {{Rules::classic(), Grid::fromLine(*Rules::classic(), cells).value_or(Grid())}};
}

} // namespace

std::optional<Reading> PuzzleReader::next()
{
    const std::size_t cellCount = Rules::classic()->cellCount();
    const std::size_t size = Rules::classic()->size();
    std::string rows;
    qint64 firstRow = 0;
    while (const auto line = held_ ? std::exchange(held_, std::nullopt) : lines_.next()) {
        if (line->tooLong)
            return ReadError{line->number, tr("The line is longer than %1 MiB.").arg(LineSource::lineLimit >> 20)};
        if (rows.empty() && HodokuLine::matches(line->text))
            return HodokuLine::read(*line);
        const Scan found = scan(line->text);
        if (found.cells.empty() && found.strays.isEmpty())
            continue;
        if (found.strays.isEmpty() && found.cells.size() == size) {
            firstRow = rows.empty() ? line->number : firstRow;
            rows += found.cells;
            if (rows.size() == cellCount)
                return sheetOf(rows);
            continue;
        }
        if (!rows.empty()) {
            held_ = line;
            break;
        }
        if (found.strays.isEmpty() && found.cells.size() == cellCount)
            return sheetOf(found.cells);
        for (const QString& word : line->text.simplified().split(u' '))
            if (const Scan alone = scan(word); alone.strays.isEmpty() && alone.cells.size() == cellCount)
                return sheetOf(alone.cells);
        if (found.cells.size() < cellCount / 2 || found.strays.size() > 4)
            continue;
        if (!found.strays.isEmpty())
            return ReadError{line->number, tr("“%1” is neither a digit nor a blank.").arg(found.strays[0])};
        return ReadError{line->number, tr("The puzzle has %n cell(s), and it needs 81.", nullptr,
                                          static_cast<int>(found.cells.size()))};
    }
    if (rows.empty())
        return std::nullopt;
    return ReadError{firstRow,
                     tr("The puzzle has %n cell(s), and it needs 81.", nullptr, static_cast<int>(rows.size()))};
}

std::optional<Reading> PuzzleReader::first(const QString& text)
{
    std::istringstream input(text.toStdString());
    return PuzzleReader(input).next();
}

} // namespace pasapas
