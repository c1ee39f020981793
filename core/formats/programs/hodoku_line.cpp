#include "core/formats/programs/hodoku_line.h"

#include <QRegularExpression>

namespace pasapas {

bool HodokuLine::matches(const QString& text)
{
    static const QRegularExpression start(QStringLiteral(R"(^\s*:\d{4}[^:]*:[^:]*:)"));
    return text.contains(u':') && text.contains(start);
}

Reading HodokuLine::read(const TextLine& line)
{
    const QStringList fields = line.text.split(u':');
    const Rules& rules = *Rules::classic();
    Sheet sheet;
    int count = 0;
    bool entered = false;
    for (const QChar symbol : fields[3].trimmed()) {
        if (symbol == u'+') {
            entered = true;
            continue;
        }
        if (symbol != u'.' && (symbol < u'0' || symbol > u'9'))
            return ReadError::stray(line.number, symbol, count + 1);
        if (symbol > u'0' && count < rules.cellCount() && entered)
            sheet.entries.push_back({Cell(count), Digit(symbol.digitValue())});
        else if (symbol > u'0' && count < rules.cellCount())
            sheet.puzzle.givens.set(Cell(count), Digit(symbol.digitValue()));
        entered = false;
        ++count;
    }
    if (count != rules.cellCount())
        return ReadError{line.number, ReadError::wrongLength(line.number, count, Rules::classic()->cellCount()).cause,
                         sheet.puzzle};

    static const QRegularExpression triple(QStringLiteral("^[1-9]{3}$"));
    for (const QString& word : fields.value(4).simplified().split(u' ', Qt::SkipEmptyParts)) {
        if (!word.contains(triple))
            return ReadError{line.number,
                             [shown = word.left(20)] {
                                 return tr("“%1” is not a candidate written as digit, row and column.").arg(shown);
                             },
                             sheet.puzzle};
        sheet.struck.push_back(
            {rules.cellAt(word[1].digitValue() - 1, word[2].digitValue() - 1), Digit(word[0].digitValue())});
    }
    return sheet;
}

} // namespace pasapas
