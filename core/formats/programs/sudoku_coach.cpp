#include "core/formats/programs/sudoku_coach.h"

#include "core/formats/board_record.h"
#include "core/formats/json/json_rules.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace pasapas {
namespace {

/// Empty if it is damaged or too long.
QByteArray inflateCoach(QStringView text)
{
    // qUncompress has no limit, but deflate cannot expand more than 1,032 times: this makes 13 MB at the most.
    constexpr int longestText = 20'000;
    constexpr int longestJson = 1'000'000;
    if (text.size() > longestText)
        return {};
    QByteArray bytes("\0\0\x10\0", 4); // The size that qUncompress tries first.
    unsigned bits = 0;
    int held = 0;
    for (qsizetype index = 0; index < text.size(); ++index) {
        bits = bits << 5 | text.mid(index, 1).toUInt(nullptr, 32);
        held += 5;
        if (held >= 8) {
            held -= 8;
            bytes += static_cast<char>(bits >> held & 255);
        }
    }
    const QByteArray json = qUncompress(bytes);
    return json.size() > longestJson ? QByteArray() : json;
}

std::vector<int> coachDigits(const QString& text)
{
    std::vector<int> digits(text.size());
    for (int index = 0; index < text.size(); ++index) {
        bool sound = false;
        const int digit = text.mid(index, 1).toInt(&sound, 36);
        digits[index] = sound || text[index] == u'.' ? digit : -1;
    }
    return digits;
}

} // namespace

std::optional<Reading> readSudokuCoach(const TextLine& line)
{
    static const QRegularExpression form(QStringLiteral(R"((SCv\d+_(?:32_)?)([0-9a-v]*))"));
    const auto match = line.text.contains(u"SCv") ? form.match(line.text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    if (!match.captured(1).endsWith(u"_32_"))
        return ReadError::unknownRule(line.number, match.captured(1));
    const QJsonObject state = QJsonDocument::fromJson(inflateCoach(match.capturedView(2))).object();
    const int size = state[u"gridSize"].toInt(9);
    if (!BoardRecord::fits(size) || (!state.contains(u"gridSize") && !state.contains(u"givenDigits")))
        return BoardRecord::misfit(line.number, size, "sudoku.coach");
    BoardRecord board(size);
    if (state.contains(u"givenDigits"))
        board.givens = coachDigits(state[u"givenDigits"].toString());
    board.entries = coachDigits(state[u"userDigits"].toString());
    const QStringList notes = state[u"userCellCandidates"].toString().split(u'-');
    for (int cell = 0; cell < board.cellCount(); ++cell)
        board.notes[cell] = notes.value(cell).toUInt() >> 1;
    if (const auto unread = readJsonRules(state, board))
        return ReadError::unknownRule(line.number, *unread);
    return board.read(line.number);
}

} // namespace pasapas
