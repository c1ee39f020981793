#include "core/formats/programs/sudoku_exchange.h"

#include "core/board/kinds/kinds.h"
#include "core/formats/board_record.h"

#include <QRegularExpression>

namespace pasapas {

std::optional<Reading> readSudokuExchange(const TextLine& line)
{
    static const QRegularExpression link(QStringLiteral(
        R"((?:(?i:sudokuexchange)\S*[?&]s=|(?i:sudokupad|crackingthecryptic)\S*[/=]scf|^\s*scf(?=\w{14}))([0-9A-Za-z]++(?:(?:\*|%2[Aa])[A-Za-z]+)?+)(?![._*-]+\d))"));
    const auto match = line.text.contains(u's') ? link.match(line.text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    // A character is a digit and up to five blanks after it.
    constexpr QStringView code = u"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    BoardRecord board;
    board.givens.clear();
    const QString id = match.captured(1).replace(QStringLiteral("%2a"), QStringLiteral("*"), Qt::CaseInsensitive);
    const bool mayNameRules = !match.capturedView().contains(u"sudokuexchange", Qt::CaseInsensitive);
    qsizetype at = 0;
    for (; at < id.size() && id[at] != u'*' && (std::ssize(board.givens) < board.cellCount() || !mayNameRules); ++at) {
        const QChar symbol = id[at];
        const int number = static_cast<int>(code.indexOf(symbol));
        if (number < 0)
            return BoardRecord::damaged(line.number, "Sudoku Exchange");
        board.givens.push_back(number % 10);
        board.givens.resize(board.givens.size() + number / 10);
    }
    // Letters after the last cell name rules.
    const QString letters = id.mid(at).remove(u'*');
    for (const QChar letter : letters) {
        if (letter == u'x')
            board.plan.add(kinds::diagonals);
        else
            return letter.isDigit()
                       ? BoardRecord::damaged(line.number, "SudokuPad")
                       : ReadError::unknownRule(line.number, letter == u'w' ? QStringLiteral("windoku") : letter);
    }
    return board.read(line.number);
}

} // namespace pasapas
