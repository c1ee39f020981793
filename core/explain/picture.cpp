#include "core/explain/picture.h"

#include <QStringList>

namespace pasapas {

CellSet SetRow::cells() const
{
    CellSet all;
    for (const Span& span : label.spans())
        all |= span.cells;
    return all;
}

void SetRow::leaveOpen()
{
    open = true;
    digits = picked = struck = {};
}

QString Picture::plain() const
{
    QStringList lines;
    for (const SetRow& row : rows) {
        QStringList digits;
        for (const Digit digit : row.digits - row.struck)
            digits << QString::number(digit.value());
        if (row.open)
            digits << QStringLiteral("…");
        lines << row.label.plain() + QStringLiteral(": ") +
                     (digits.isEmpty() ? QStringLiteral("∅") : digits.join(QStringLiteral(", ")));
    }
    return lines.join(u'\n');
}

} // namespace pasapas
