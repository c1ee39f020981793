#include "core/formats/programs/killer_strings.h"

#include "core/board/kinds/kinds.h"
#include "core/formats/board_record.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace pasapas {

std::optional<Reading> readKillerString(const TextLine& line)
{
    static const QRegularExpression form(QStringLiteral(R"((?<!\w)(\d)x(\d):([a-zA-Z]*):([a-zA-Z]+):([\d: ]*))"));
    const auto match = line.text.contains(u':') ? form.match(line.text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    const int size = match.captured(1).toInt() * match.captured(2).toInt();
    const QString flags = match.captured(3).toLower();
    if (!BoardRecord::fits(size) || match.captured(1) != match.captured(2) || (!flags.isEmpty() && flags != u"d") ||
        match.captured(4).toLower() != u"k")
        return ReadError::unknownRule(line.number, match.captured().section(u':', 0, 2));
    BoardRecord board(size);
    if (!flags.isEmpty())
        board.plan.add(kinds::diagonals);
    const QStringList numbers = match.captured(5).remove(u' ').split(u':', Qt::SkipEmptyParts);
    bool sound = numbers.size() == board.cellCount();
    // A number is 256 times the total, plus a label.
    std::map<int, std::vector<int>> cages;
    for (int cell = 0; sound && cell < board.cellCount(); ++cell)
        cages[numbers[cell].toInt(&sound)].push_back(cell);
    for (const auto& [number, cells] : cages)
        sound = sound && (number < 256 || board.addCage(cells, number / 256));
    return sound ? board.read(line.number) : BoardRecord::damaged(line.number, "3x3::k:");
}

std::optional<Reading> readSumoCue(const TextLine& line)
{
    static const QRegularExpression form(QStringLiteral(R"(SumoCue(V\d+[A-Z]*)([=+][=+\dJ ]*))"));
    static const QRegularExpression entry(QStringLiteral(R"(([=+])(\d+)(?:J(\d))?)"));
    const auto match = line.text.contains(u"SumoCueV") ? form.match(line.text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    if (match.captured(1) != u"V1" && match.captured(1) != u"V1D")
        return ReadError::unknownRule(line.number, QStringLiteral("SumoCue") + match.captured(1));
    BoardRecord board;
    if (match.captured(1) == u"V1D")
        board.plan.add(kinds::diagonals);
    std::map<int, int> totals;
    std::map<int, std::vector<int>> cages;
    std::vector<int> regions;
    int count = 0;
    for (const auto& found : entry.globalMatch(match.captured(2).remove(u' '))) {
        const bool starts = found.captured(1) == u"=";
        if (starts)
            totals[count] = found.captured(2).toInt();
        cages[starts ? count : found.captured(2).toInt()].push_back(count);
        if (found.hasCaptured(3))
            regions.push_back(found.captured(3).toInt());
        ++count;
    }
    bool sound =
        count == board.cellCount() && cages.size() == totals.size() && (regions.empty() || board.setRegions(regions));
    // A puzzle that is no killer has its givens as cages of one cell.
    const bool killer = std::ranges::any_of(
        cages, [&totals](const auto& cage) { return cage.second.size() > 1 && totals[cage.first] > 0; });
    for (const auto& [first, cells] : cages) {
        if (sound && !killer)
            board.givens[first] = totals[first];
        else if (sound && totals[first] > 0)
            sound = board.addCage(cells, totals[first]);
    }
    return sound ? board.read(line.number) : BoardRecord::damaged(line.number, "SumoCue");
}

} // namespace pasapas
