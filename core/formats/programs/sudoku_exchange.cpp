#include "core/formats/programs/sudoku_exchange.h"

#include "core/formats/board_record.h"

#include <QRegularExpression>

namespace pasapas {

std::optional<Reading> readSudokuExchange(const TextLine& line)
{
    static const QRegularExpression link(QStringLiteral(
        R"((?:(?i:sudokuexchange)\S*[?&]s=|(?i:sudokupad|crackingthecryptic)\S*[/=]scf|^\s*scf(?=\w{14}))([0-9A-Za-z]++)(?![._*-]+\d))"));
    const auto match = line.text.contains(u's') ? link.match(line.text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    // A character is a digit and up to five blanks after it.
    constexpr QStringView code = u"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    BoardRecord board;
    board.givens.clear();
    for (const QChar symbol : match.capturedView(1)) {
        const int number = static_cast<int>(code.indexOf(symbol));
        if (number < 0)
            return BoardRecord::damaged(line.number, "Sudoku Exchange");
        board.givens.push_back(number % 10);
        board.givens.resize(board.givens.size() + number / 10);
    }
    return board.read(line.number);
}

} // namespace pasapas
