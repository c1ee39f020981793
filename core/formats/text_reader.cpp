#include "core/formats/text_reader.h"

#include "core/formats/cell_text.h"
#include "core/formats/formats.h"
#include "core/formats/other_boards.h"

#include <QRegularExpression>

namespace pasapas {
namespace {

bool includes(const Grid& more, const Grid& fewer)
{
    return differences(fewer, more).empty();
}

} // namespace

std::optional<Reading> TextReader::readSingleLine(const TextLine& line)
{
    if (OtherBoards::findRuleWords(line.text.trimmed()) == 0)
        return std::nullopt; // They head a grid.
    if (auto known = readKnownLine(line))
        return known;
    return readPuzzleLine(line);
}

void TextReader::add(const TextLine& raw)
{
    if (raw.tooLong || raw.text.size() > lineLimit) {
        finish();
        ready_.emplace_back(
            ReadError{raw.number, [] { return tr("The line is longer than %L1 characters.").arg(lineLimit); }});
        return;
    }
    if (readHeader(raw.text.trimmed()))
        return;
    const TextLine line{withoutDecimals(plainForm(raw.text)), raw.number};
    if (readMove(line.text))
        return;
    if (auto reading = readSingleLine(line)) {
        add(std::move(*reading));
        return;
    }
    others_.add(line);
    takeOtherGrids();
}

void TextReader::add(Reading reading)
{
    finish();
    if (section_ == Section::Puzzle)
        deliver(std::move(reading), Layout::Line);
}

void TextReader::takeOtherGrids()
{
    while (auto result = others_.take()) {
        if (const auto* line = std::get_if<TextLine>(&*result)) {
            takeGrids(!rows_.add(*line));
            continue;
        }
        takeGrids(true);
        release();
        if (section_ == Section::Puzzle)
            deliver(std::get<Reading>(std::move(*result)), Layout::Line);
    }
}

void TextReader::endGrids()
{
    others_.finish();
    takeOtherGrids();
    takeGrids(true);
}

/// SadMan's and SudoCue's `#A` lines and `[sections]`, and comments.
bool TextReader::readHeader(const QString& text)
{
    static const QRegularExpression section(QStringLiteral(R"(^\[(Puzzle|State|Solution|PencilMarks|Colou?rs)\]$)"),
                                            QRegularExpression::CaseInsensitiveOption);
    if (text.startsWith(u'[') && text.contains(section)) {
        endGrids();
        const QString name = text.toLower();
        section_ = name == u"[puzzle]" ? Section::Puzzle : name == u"[state]" ? Section::State : Section::Other;
        if (section_ == Section::Puzzle)
            release();
        return true;
    }
    if (!text.startsWith(u'#') && !text.startsWith(u"//"))
        return false;
    if (text.startsWith(u"#A") || text.startsWith(u"#D")) {
        constexpr int longestTitle = 300;
        finish();
        (text[1] == u'A' ? author_ : title_) = text.mid(2, longestTitle).simplified();
    }
    return true;
}

/// Simple Sudoku's `I` enters a digit, and its `E` removes candidates.
bool TextReader::readMove(const QString& text)
{
    static const QRegularExpression move(QStringLiteral(R"(^\s*(?:I([0-7]\d|80)(\d)|E([0-7]\d|80)\d\d([1-9]+))\s*$)"));
    const auto match = text.size() < 24 ? move.match(text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return false;
    endGrids();
    if (!held_)
        return true;
    if (match.hasCaptured(1)) {
        const Cell cell(match.captured(1).toInt());
        std::erase_if(held_->entries, [cell](Candidate entry) { return entry.cell == cell; });
        if (const int digit = match.captured(2).toInt(); digit > 0 && !held_->puzzle.givens.at(cell))
            held_->entries.push_back({cell, Digit(digit)});
    }
    for (const QChar digit : match.captured(4))
        if (const Candidate removed{Cell(match.captured(3).toInt()), Digit(digit.digitValue())};
            std::ranges::count(held_->struck, removed) == 0)
            held_->struck.push_back(removed);
    return true;
}

void TextReader::takeGrids(bool finished)
{
    while (auto result = rows_.take(finished)) {
        if (section_ == Section::Other)
            continue;
        if (const auto* block = std::get_if<GridRows::Block>(&*result)) {
            addGrid(*block);
        } else {
            release();
            deliver(std::get<ReadError>(std::move(*result)), Layout::Grid);
        }
    }
}

void TextReader::adoptState(const Grid& state)
{
    for (const Cell cell : state.filled() - held_->puzzle.givens.filled())
        held_->entries.push_back({cell, state[cell]});
}

void TextReader::addGrid(const GridRows::Block& block)
{
    const Grid singles = block.singles();
    const Rules& rules = *Rules::classic();
    const bool continues = held_ && held_->entries.empty() && !held_->puzzle.givens.filled().empty() &&
                           includes(singles, held_->puzzle.givens);
    if (continues && !block.hasCandidates && !second_) {
        if (section_ == Section::State)
            adoptState(singles);
        else if (singles.filled() != rules.cells() || singles == held_->puzzle.givens) // Otherwise it is the solution.
            second_ = Sheet{{Rules::classic(), singles}};
        return;
    }
    const bool merges = continues && block.hasCandidates && (!second_ || includes(singles, second_->puzzle.givens));
    if (!merges) {
        release();
        held_ = Sheet{.puzzle = {Rules::classic(), singles},
                      .title = std::exchange(title_, {}),
                      .author = std::exchange(author_, {})};
    } else if (second_) {
        adoptState(std::exchange(second_, std::nullopt)->puzzle.givens);
    }
    if (!block.hasCandidates)
        return;
    for (const Cell cell : block.entered)
        held_->entries.push_back({cell, block.cells[cell.index()].first()});
    for (const Cell cell : rules.cells())
        if (!block.cells[cell.index()].empty())
            held_->keepOnly(cell, block.cells[cell.index()]);
    release();
}

void TextReader::release()
{
    for (std::optional<Sheet>* sheet : {&held_, &second_})
        if (auto waiting = std::exchange(*sheet, std::nullopt))
            deliver(std::move(*waiting), Layout::Grid);
}

void TextReader::deliver(Reading reading, Layout layout)
{
    const auto before = std::exchange(last_, std::nullopt);
    if (auto* sheet = std::get_if<Sheet>(&reading)) {
        // A puzzle repeated at once in another layout is one puzzle.
        if (before && before->first == sheet->puzzle.givens && before->second != layout)
            return;
        last_ = {sheet->puzzle.givens, layout};
        if (layout == Layout::Line && sheet->title.isEmpty() && sheet->author.isEmpty()) {
            sheet->title = std::exchange(title_, {});
            sheet->author = std::exchange(author_, {});
        }
    }
    ready_.push_back(std::move(reading));
}

std::vector<Reading> TextReader::readAll(const QString& text)
{
    TextReader reader;
    for (const QString& line : text.split(u'\n'))
        reader.add(TextLine{line});
    reader.finish();
    return {reader.ready_.begin(), reader.ready_.end()};
}

void TextReader::finish()
{
    endGrids();
    release();
}

std::optional<Reading> TextReader::take()
{
    if (ready_.empty())
        return std::nullopt;
    Reading reading = std::move(ready_.front());
    ready_.pop_front();
    return reading;
}

} // namespace pasapas
