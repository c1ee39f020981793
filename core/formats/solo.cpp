#include "core/formats/solo.h"

#include "core/formats/cell_text.h"

#include <QRegularExpression>

namespace pasapas {
namespace {

/// `R` writes or erases a digit, and `P` switches a note; each at x,y.
void replaySoloMove(const QString& move, Sheet& sheet)
{
    static const QRegularExpression form(QStringLiteral("^([RP])([0-8]),([0-8]),([0-9])$"));
    const auto match = form.match(move);
    if (!match.hasMatch())
        return;
    const Cell cell = sheet.puzzle.rules->cellAt(match.captured(3).toInt(), match.captured(2).toInt());
    const int digit = match.captured(4).toInt();
    const bool writes = match.captured(1) == u"R";
    if (writes || digit == 0)
        for (std::vector<Candidate>* marks : {&sheet.entries, &sheet.notes})
            std::erase_if(*marks, [cell](Candidate mark) { return mark.cell == cell; });
    if (digit > 0 && (writes || std::erase(sheet.notes, Candidate{cell, Digit(digit)}) == 0))
        (writes ? sheet.entries : sheet.notes).push_back({cell, Digit(digit)});
}

} // namespace

Reading Solo::readGivens(const QString& kind, const QString& description, qint64 line)
{
    // After the size, x, j and k change the rules; other letters only say how the puzzle was made.
    static const QRegularExpression classic(QStringLiteral("^3x3([rm]d?\\d|a|d[tbiaeu])*$"));
    if (!kind.contains(classic))
        return ReadError{line, [shown = kind.left(20)] {
                             return tr("This is a Solo puzzle of the kind “%1”, and only 3x3 can be read.").arg(shown);
                         }};
    QString cells;
    for (const QChar symbol : description.left(1000)) {
        if (symbol >= u'a' && symbol <= u'z')
            cells += QString(symbol.unicode() - u'a' + 1, u'.');
        else if (symbol != u'_')
            cells += symbol;
    }
    return readCells(cells, line);
}

std::optional<Reading> Solo::readId(const TextLine& line)
{
    static const QRegularExpression id(
        QStringLiteral(R"((?:^|[\s#"])(\d(?:x\d|j)[a-z0-9]*)(?::|%3[Aa])([a-z0-9_]{16,}))"));
    const auto match =
        line.text.contains(u':') || line.text.contains(u'%') ? id.match(line.text) : QRegularExpressionMatch();
    // The same prefix before 81 plain digits is just a label.
    if (!match.hasMatch() || std::ranges::all_of(match.captured(2), [](QChar c) { return c.isDigit(); }))
        return std::nullopt;
    return readGivens(match.captured(1), match.captured(2), line.number);
}

Reading Solo::readSavedGame(const QString& text)
{
    QString kind;
    Reading reading = ReadError{1, [] { return tr("This saved game has no Solo puzzle in it."); }};
    qint64 number = 0;
    int statesLeft = std::numeric_limits<int>::max();
    for (const QStringView line : QStringView(text).split(u'\n')) {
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
            reading = readGivens(kind, value, number);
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
