#include "core/formats/programs/sudoku_wiki.h"

#include "core/board/kinds/kinds.h"
#include "core/formats/board_record.h"
#include "core/formats/written_cell.h"

#include <QRegularExpression>
#include <QUrlQuery>

#include <algorithm>
#include <bit>

namespace pasapas {
namespace {

/// -1 for a field that is no number.
std::vector<int> wikiFields(QStringView text, int width, int base)
{
    std::vector<int> fields((text.size() + width - 1) / width);
    for (qsizetype start = 0; int& field : fields) {
        bool sound = false;
        field = text.mid(start, width).toInt(&sound, base);
        start += width;
        if (!sound || start > text.size())
            field = -1;
    }
    return fields;
}

/// Cells of one colour that share a side are a cage.
bool addColouredCages(BoardRecord& board, const std::vector<int>& colours, const std::vector<int>& totals)
{
    if (std::ssize(colours) != board.cellCount())
        return false;
    const int size = board.plan.size;
    std::vector<std::pair<int, int>> joined;
    for (int cell = 0; cell < board.cellCount(); ++cell)
        for (const int next : {board.cellAt(cell / size, cell % size + 1), board.cellAt(cell / size + 1, cell % size)})
            if (next >= 0 && colours[cell] == colours[next])
                joined.emplace_back(cell, next);
    return board.addCages(board.areasOf(joined), totals);
}

/// Version B has a number for each cell: ten bits of content, and above them its cage and its region.
bool readWikiVersionB(QChar kind, QStringView text, BoardRecord& board)
{
    const bool killer = kind == u'L' || kind == u'M';
    const bool jigsaw = kind == u'J' || kind == u'M';
    const std::vector<int> fields = wikiFields(text, 2 + (killer ? 2 : 0) + (jigsaw ? 1 : 0), 36);
    if (std::ssize(fields) != board.cellCount() || std::ranges::min(fields) < 0)
        return false;
    std::vector<int> totals(fields.size());
    std::vector<int> colours(fields.size());
    std::vector<int> regions(fields.size());
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        const int field = fields[cell];
        const int content = killer || jigsaw ? field & 1023 : field;
        // The givens, the player's digits and the notes follow one another, as many as the board has.
        const int size = board.plan.size;
        if (content >= 2 * size + (1 << size))
            return false;
        if (content > 2 * size)
            board.notes[cell] = content - 2 * size;
        else if (content > size)
            board.entries[cell] = content - size;
        else
            board.givens[cell] = content;
        totals[cell] = field >> 10 & 63;
        colours[cell] = jigsaw ? field >> 16 & 7 : field >> 16;
        regions[cell] = field >> (killer ? 19 : 10);
    }
    if (kind == u'X')
        board.plan.add(kinds::diagonals);
    return (!jigsaw || board.setRegions(regions)) && (!killer || addColouredCages(board, colours, totals));
}

/// The version of 2023: twice the candidates, plus 1 for a given.
bool readWikiBase32(QStringView text, BoardRecord& board)
{
    const std::vector<int> fields = wikiFields(text, 2, 32);
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        const unsigned mask = static_cast<unsigned>(fields[cell]) >> 1;
        const bool given = (fields[cell] & 1) != 0;
        if (fields[cell] < 0 || (given && !std::has_single_bit(mask)))
            return false;
        if (given)
            board.givens[cell] = std::countr_zero(mask) + 1;
        else
            board.notes[cell] = mask;
    }
    // A solved cell looks like a last candidate, but its digit has gone from the rest of its row and column.
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        const unsigned mask = board.notes[cell];
        bool solved = std::has_single_bit(mask);
        for (int place = 0; place < board.plan.size; ++place)
            for (const int other :
                 {board.cellAt(cell / board.plan.size, place), board.cellAt(place, cell % board.plan.size)})
                solved = solved && (other == cell || (board.notes[other] & mask) == 0);
        if (solved)
            board.entries[cell] = std::countr_zero(mask) + 1;
    }
    return true;
}

bool readWikiCells(const QString& text, BoardRecord& board)
{
    if (text.contains(u','))
        return addColouredCages(board, wikiFields(text.section(u',', 0, 0), 1, 10),
                                wikiFields(text.section(u',', 1), 2, 10));
    if (text.size() == 2 * board.cellCount())
        return readWikiBase32(text, board);
    if (text.size() != board.cellCount())
        return false;
    for (int cell = 0; cell < board.cellCount(); ++cell)
        board.givens[cell] = isBlankSymbol(text[cell]) ? 0 : text[cell].digitValue();
    return std::ranges::min(board.givens) >= 0;
}

/// The page and the query, both empty for a bare string, may add rules to it.
Reading readWikiString(const QString& text, const QString& page, const QUrlQuery& query, qint64 line)
{
    static const QRegularExpression versionB(QStringLiteral("^[A-Z][4-9]B"));
    static const QRegularExpression otherPage(QStringLiteral("windoku|colou?r|kenken|kendoku|str8ts|kakuro"));
    const bool packed = text.contains(versionB);
    if (packed && !QStringView(u"SXJLM").contains(text[0]))
        return ReadError::unknownRule(line, text.left(3));
    if (const auto other = otherPage.match(page); other.hasMatch())
        return ReadError::unknownRule(line, other.captured());
    BoardRecord board(packed ? text[1].digitValue() : 9);
    if (page.contains(u"sudokux"))
        board.plan.add(kinds::diagonals);
    bool sound = packed ? readWikiVersionB(text[0], QStringView(text).mid(3), board) : readWikiCells(text, board);
    const QString shape = query.queryItemValue(QStringLiteral("shape"));
    const QString map = query.queryItemValue(QStringLiteral("jigmap"));
    if (sound && board.plan.regions.empty() && (page.contains(u"jigsaw") || !map.isEmpty())) {
        // Only shape 33 comes with its regions; the others are kept on the site.
        if (map.isEmpty() || (!shape.isEmpty() && shape != u"33"))
            return ReadError::unknownRule(line, QStringLiteral("jigsaw shape=") + shape);
        sound = board.setRegions(wikiFields(map, 1, 36));
    }
    if (!sound || (page.contains(u"killer") && !board.plan.has(kinds::cage)))
        return BoardRecord::damaged(line, "SudokuWiki");
    return board.read(line);
}

} // namespace

std::optional<Reading> readSudokuWiki(const TextLine& line)
{
    static const QRegularExpression link(
        QStringLiteral(R"((?:sudokuwiki|scanraid)\.\w+/([^\s?]*)\?([^\s"'<>()\[\]#]+))"),
        QRegularExpression::CaseInsensitiveOption);
    if (const auto match = line.text.contains(u'?') ? link.match(line.text) : QRegularExpressionMatch();
        match.hasMatch()) {
        const QUrlQuery query(match.captured(2).replace(QStringLiteral("&amp;"), QStringLiteral("&")));
        QString text = query.queryItemValue(QStringLiteral("bd"), QUrl::FullyDecoded);
        // The sentence around a link may go on right after it.
        if (text.size() > 81 && QStringView(u".,;!").contains(text.back()))
            text.chop(1);
        if (!text.isEmpty())
            return readWikiString(text, match.captured(1).toLower(), query, line.number);
    }
    // A 16×16 in letters can begin like version B, but is never in lower case after that.
    static const QRegularExpression bare(QStringLiteral(
        R"((?:^|[\s="'`])(?:([SXJLMW][4-9]B[0-9a-zA-Z]{30,}+|[A-Z][4-9]B[0-9a-z]{72,}+|[1-9]{81},\d{162})|((?=\d*[a-v])[0-9a-v]{162}))(?=$|[\s&"'`]))"));
    const auto match =
        line.text.size() > 81 || line.text.contains(u'B') ? bare.match(line.text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    Reading reading = readWikiString(match.captured(match.lastCapturedIndex()), {}, QUrlQuery(), line.number);
    // Nothing but its length marks the version of 2023.
    if (match.hasCaptured(2) && std::holds_alternative<ReadError>(reading))
        return std::nullopt;
    return reading;
}

} // namespace pasapas
