#include "core/formats/programs/libre_sudoku.h"

#include "core/formats/board_record.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>
#include <map>

namespace pasapas {
namespace {

constexpr int libreBase = 13;

std::vector<int> libreDigits(const QString& text)
{
    std::vector<int> digits(text.size());
    for (int index = 0; index < text.size(); ++index) {
        bool sound = false;
        const int digit = text.mid(index, 1).toInt(&sound, libreBase);
        digits[index] = sound || text[index] == u'.' ? digit : -1;
    }
    return digits;
}

bool addLibreCages(const QString& text, BoardRecord& board)
{
    const QJsonArray cages = QJsonDocument::fromJson(text.toUtf8()).array();
    for (const auto& cage : cages) {
        const QJsonArray places = cage.toObject().value(u"cells").toArray();
        std::vector<int> cells;
        cells.reserve(places.size());
        for (const auto& place : places)
            cells.push_back(
                board.cellAt(place.toObject().value(u"row").toInt(-1), place.toObject().value(u"col").toInt(-1)));
        if (!board.addCage(cells, cage.toObject().value(u"sum").toInt()))
            return false;
    }
    return !cages.isEmpty();
}

Reading readLibreBoard(const QJsonObject& puzzle, const QJsonObject& game)
{
    static const QRegularExpression known(QStringLiteral(R"(^((Default|Killer)\d+x\d+|Unspecified|)$)"));
    const QString type = puzzle[u"type"].toString();
    if (!type.contains(known))
        return ReadError::unknownRule(0, type);
    const QString givens = puzzle[u"initialBoard"].toString();
    const int size = static_cast<int>(std::lround(std::sqrt(givens.size())));
    if (!BoardRecord::fits(size))
        return BoardRecord::misfit(0, size, "LibreSudoku");
    BoardRecord board(size);
    board.givens = libreDigits(givens);
    if (type.startsWith(u"Killer") && !addLibreCages(puzzle[u"killerCages"].toString(), board))
        return BoardRecord::damaged(0, "LibreSudoku");
    board.entries = libreDigits(game[u"currentBoard"].toString());
    for (const QString& note : game[u"notes"].toString().split(u';', Qt::SkipEmptyParts)) {
        const auto number = [&note](int place) {
            const QString text = note.section(u',', place, place);
            return text.toInt(nullptr, text.size() == 1 ? libreBase : 10);
        };
        if (const int cell = board.cellAt(number(0), number(1)); cell >= 0 && number(2) > 0 && number(2) <= size)
            board.notes[cell] |= 1U << (number(2) - 1);
    }
    return board.read(0);
}

} // namespace

std::vector<Reading> readLibreSudoku(const QJsonObject& object)
{
    const QJsonArray boards = object[u"boards"].toArray();
    // The app leaves out a key that has its default value, which the version may have.
    if (!object.contains(u"backupSchemeVersion") && !boards.at(0).toObject().contains(u"initialBoard"))
        return {};
    std::map<qint64, QJsonObject> games;
    for (const auto& game : object[u"savedGames"].toArray())
        games[game.toObject().value(u"uid").toInteger()] = game.toObject();
    std::vector<Reading> found;
    found.reserve(boards.size());
    for (const auto& board : boards)
        found.push_back(readLibreBoard(board.toObject(), games[board.toObject().value(u"uid").toInteger(-1)]));
    return found;
}

} // namespace pasapas
