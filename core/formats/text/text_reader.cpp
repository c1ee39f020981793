#include "core/formats/text/text_reader.h"

#include "core/formats/formats.h"
#include "core/formats/fpuzzles/puzzle_links.h"
#include "core/formats/link_refusals.h"
#include "core/formats/short_links.h"
#include "core/formats/text/dressing.h"
#include "core/formats/text/html_table.h"
#include "core/formats/text/puzzle_line.h"
#include "core/formats/text/rule_words.h"

#include <QRegularExpression>

#include <utility>

namespace pasapas {

std::vector<Reading> TextReader::readWithin(const QString& text, const std::stop_token& stop)
{
    TextReader reader(stop);
    for (const QStringView line : QStringView(text).tokenize(u'\n'))
        if (!stop.stop_requested())
            reader.add(TextLine{line.toString()});
    // A link among the data is not the puzzle's.
    reader.links_.clear();
    reader.finish();
    std::vector<Reading> readings;
    while (auto reading = reader.take())
        readings.push_back(std::move(*reading));
    return readings;
}

void TextReader::add(const TextLine& raw)
{
    if (readNumberedRow(raw) || (!raw.tooLong && readHtml(raw)))
        return;
    // A web page may be all on one line, and what is long in it is a script or a picture.
    static const QRegularExpression closing(QStringLiteral("(?=</)"));
    const auto isCode = [](QStringView part) {
        return part.count(u';') + part.count(u'<') > 0 &&
               std::ranges::count_if(part, [](QChar c) { return c.isLetter(); }) * 5 > part.size();
    };
    for (const QString& part : raw.text.size() > lineLimit ? raw.text.split(closing) : rowsOfLatex(raw.text))
        if (!raw.tooLong && part.size() <= lineLimit)
            addPlain({part, raw.number, false, raw.awaited});
        else if (!isCode(part))
            add(ReadError{raw.number, [] { return tr("The line is longer than %L1 characters.").arg(lineLimit); }});
}

void TextReader::add(Reading reading)
{
    readWrapped();
    settleWords(true);
    endRecord();
    const QString words = grids_.takeSpareWords();
    if (const auto* sheet = std::get_if<Sheet>(&reading); sheet != nullptr && !words.isEmpty())
        read({QString::fromStdString(sheet->puzzle.line()) + u' ' + words, wordsLine_});
    else
        records_.add(std::move(reading));
}

/// LaTeX's logicpuzzle numbers its rows from the bottom, and takes them in any order.
bool TextReader::readNumberedRow(const TextLine& line)
{
    static const QRegularExpression row(QStringLiteral(R"(^\s*\\setrow\{(\d\d?)\}\{.*,)"));
    const int number =
        line.text.size() < maxCells && line.text.contains(u'\\') ? row.match(line.text).captured(1).toInt() : 0;
    if ((number == 0 && !line.text.trimmed().isEmpty()) || numbered_.contains(number))
        addNumberedRows();
    if (number > 0)
        numbered_[number] = line;
    return !numbered_.empty();
}

void TextReader::addNumberedRows()
{
    for (const auto& [number, line] : std::exchange(numbered_, {}))
        addPlain(line);
}

bool TextReader::readHtml(const TextLine& line)
{
    if (html_.isEmpty() && !opensHtmlTable(line.text))
        return false;
    htmlLine_ = html_.isEmpty() ? line.number : htmlLine_;
    html_ += line.text.left(htmlLimit + 1) + u'\n';
    if (html_.size() > htmlLimit) {
        html_.clear();
        add(ReadError{htmlLine_, [] { return tr("The table is longer than %L1 characters.").arg(htmlLimit); }});
    } else if (closesHtmlTable(line.text)) {
        for (const QString& row : rowsOfHtml(std::exchange(html_, {})))
            addPlain({row.left(lineLimit), htmlLine_});
    }
    return true;
}

void TextReader::addPlain(const TextLine& line)
{
    const QString text = plainForm(line.text);
    const auto whole = wrapped_ && wrapped_->text.size() < lineLimit
                           ? RuleWords::joined(wrapped_->text, undressed(text))
                           : std::nullopt;
    if (whole) {
        wrapped_->text = *whole;
    } else {
        readWrapped();
        if (readHeader(line.text.trimmed()) || readMove(text))
            return;
        if (readLink({text, line.number}))
            return;
        if (auto known = readKnownLine({text, line.number}))
            add(std::move(*known));
        else if (const TextLine bare{undressed(text), line.number}; RuleWords::find(bare.text) >= 0)
            wrapped_ = bare;
        else
            readUnruled(bare, text);
    }
    // Whoever sent a puzzle line and no more is waiting for its answer.
    if (line.awaited && !words_) {
        const bool ruledLine = wrapped_ && RuleWords::find(wrapped_->text.trimmed()) > 0;
        if (ruledLine)
            readWrapped();
        if (line_ && !wrapped_ && !words_) {
            endRecord();
            records_.release();
        }
    }
}

bool TextReader::readLink(const TextLine& line)
{
    auto whole = PuzzleLinks::read(line);
    const bool taken = !whole && line.text.contains(u'/') && holdLinks(line);
    amongLinks_ = amongLinks_ || whole;
    for (; amongLinks_ && !links_.empty(); links_.pop_front())
        add(std::move(links_.front()));
    if (whole)
        add(std::move(*whole));
    return whole || taken;
}

bool TextReader::holdLinks(const TextLine& line)
{
    const ShortLinks shortLinks = ShortLinks::in(line.text);
    std::vector<ReadError> refusals;
    for (const QString& id : shortLinks.ids)
        refusals.push_back(LinkRefusals::unfetched(line.number, id));
    if (auto other = refusals.empty() ? LinkRefusals::of(line) : std::nullopt)
        refusals.push_back(std::move(*other));
    if (refusals.empty() || readKnownLine({shortLinks.rest, line.number}))
        return false;
    // The cells in a link are its puzzle. A full grid beside one is only its solution.
    const auto cells = readPuzzleLine(shortLinks.rest, line.number);
    const bool solved = cells && cells->grids.size() == 1 && !shortLinks.rest.trimmed().startsWith(u"http") &&
                        std::ranges::none_of(cells->grids.front(), &WrittenCell::blank);
    if (solved || (!cells && (amongLinks_ || !anyTaken_)))
        std::ranges::move(refusals, std::back_inserter(links_));
    amongLinks_ = amongLinks_ || solved;
    // The line goes on to be heard as prose, unless an id in it would be taken for a puzzle.
    const auto hasCells = [&line](const QString& text) { return readPuzzleLine(text, line.number, true).has_value(); };
    return solved || (!hasCells(shortLinks.rest) && (hasCells(line.text) || readKnownLine(line)));
}

std::optional<Reading> TextReader::take()
{
    auto reading = records_.take();
    anyTaken_ = anyTaken_ || reading;
    if (anyTaken_)
        links_.clear();
    if (reading || !finished_ || links_.empty())
        return reading;
    ReadError first = std::move(links_.front());
    links_.pop_front();
    return first;
}

void TextReader::readWrapped()
{
    if (const auto line = std::exchange(wrapped_, std::nullopt))
        read(*line);
}

void TextReader::read(const TextLine& line)
{
    const qsizetype at = RuleWords::find(line.text);
    const QString before = line.text.left(at);
    WrittenCells cells = before.trimmed().isEmpty() ? WrittenCells() : cellsBeforeRules(before);
    if (grids_.holdsRows() && !gap_ && cells.size() >= 3 && cells.size() <= maxDigits) {
        // They may be the last row of a grid, or a small board.
        readUnruled({before, line.number}, {});
        wordsLine_ = line.number;
        endRecord(line.text.mid(at));
        refuseSpareWords();
    } else if (cells.size() >= classicSize) {
        settleWords(true);
        endRecord();
        records_.add(
            Block{{std::move(cells)}, line.number, true, {}, grids_.takeSpareWords() + u' ' + line.text.mid(at)});
    } else {
        settleWords(false);
        words_ = {line.text.mid(at), line.number};
        gapBeforeWords_ = gap_;
    }
    gap_ = false;
}

void TextReader::readUnruled(const TextLine& line, const QString& dressed)
{
    // A page may keep its puzzle in a tag.
    static const QRegularExpression field(QStringLiteral(R"(<input\b[^<>]*\b(?:id|name)=\W?(\w+)[^<>]*\bvalue=)"));
    auto block = readPuzzleLine(line.text, line.number);
    if (!block && dressed.contains(u'<'))
        block = readPuzzleLine(QString(dressed).replace(field, QStringLiteral("\\1=")), line.number);
    if (block) {
        // Between two puzzle lines, rule words are the first one's, wrapped.
        settleWords(!line_ || gapBeforeWords_);
        endRecord();
        if (dressed.contains(u'<'))
            records_.hearRules(dressed);
        block->ruleWords = grids_.takeSpareWords();
        line_ = std::move(block);
        if (!line_->ruleWords.isEmpty())
            endRecord();
        gap_ = false;
        return;
    }
    GridLine row(line.text, line.number);
    const bool prose = row.kind == GridLine::Kind::Prose;
    if (!prose)
        records_.hearRules(dressed);
    if (row.kind == GridLine::Kind::Gap) {
        if (words_ && !gapBeforeWords_)
            settleWords(false);
        gap_ = true;
        grids_.add(std::move(row));
    } else if (prose) {
        settleWords(gapBeforeWords_);
        endRecord();
        records_.hear(dressed);
        gap_ = false;
    } else {
        settleWords(true);
        if (line_)
            endRecord();
        gap_ = false;
        grids_.add(std::move(row));
    }
    while (const auto next = grids_.take())
        records_.add(*next);
}

void TextReader::settleWords(bool puzzleFollows)
{
    const auto words = std::exchange(words_, std::nullopt);
    if (!words)
        return;
    wordsLine_ = words->number;
    const bool adrift = gapBeforeWords_ && gap_ && (line_ || (grids_.holdsRows() && !grids_.expectsRules()));
    if (puzzleFollows && adrift) {
        endRecord();
        records_.add(ReadError{wordsLine_, [] {
                                   return tr("These rules could belong to the puzzle above or to the one below. Put "
                                             "them right next to their puzzle.");
                               }});
    } else if (!puzzleFollows && (line_ || grids_.holdsRows())) {
        endRecord(words->text);
        refuseSpareWords();
    } else {
        endRecord();
        grids_.expect((grids_.takeSpareWords() + u' ' + words->text).trimmed());
    }
}

void TextReader::endRecord(const QString& ruleWords)
{
    if (auto line = std::exchange(line_, std::nullopt)) {
        line->ruleWords = (line->ruleWords + u' ' + ruleWords).trimmed();
        records_.add(*line);
    } else {
        grids_.finish(ruleWords);
    }
    while (const auto block = grids_.take())
        records_.add(*block);
}

void TextReader::refuseSpareWords()
{
    if (!grids_.takeSpareWords().isEmpty())
        records_.add(
            ReadError{wordsLine_, [] { return tr("These rules have no cells before them, and no grid below."); }});
}

/// SadMan's and SudoCue's `#A` lines and `[sections]`, and comments.
bool TextReader::readHeader(const QString& text)
{
    static const QRegularExpression section(QStringLiteral(R"(^\[(Puzzle|State|Solution|PencilMarks|Colou?rs)\]$)"),
                                            QRegularExpression::CaseInsensitiveOption);
    if (text.startsWith(u'[') && text.contains(section)) {
        using enum Records::Section;
        endRecord();
        const QString name = text.toLower();
        records_.begin(name == u"[puzzle]" ? Puzzle : name == u"[state]" ? State : Other);
        return true;
    }
    if (!text.startsWith(u'#') && !text.startsWith(u"//"))
        return false;
    if (text.startsWith(u"#A") || text.startsWith(u"#D")) {
        settleWords(true);
        endRecord();
        records_.release();
        const QString words = text.mid(2, Sheet::longestTitle).simplified();
        text[1] == u'A' ? records_.setAuthor(words) : records_.setTitle(words);
        return true;
    }
    // Rules are not dropped for standing in a comment.
    if (RuleWords::find(text.mid(text.startsWith(u'#') ? 1 : 2).trimmed()) == 0)
        return false;
    if (roleOfName(text.left(Sheet::longestTitle)) == GridRole::Solution && gap_)
        endRecord();
    grids_.holdsRows() || line_ ? records_.hearRules(text) : records_.hear(text);
    return true;
}

/// Simple Sudoku's `I` enters a digit, and its `E` removes candidates.
bool TextReader::readMove(const QString& text)
{
    static const QRegularExpression move(QStringLiteral(R"(^\s*(?:I([0-7]\d|80)(\d)|E([0-7]\d|80)\d\d([1-9]+))\s*$)"));
    const auto match = text.size() < 24 ? move.match(text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return false;
    endRecord();
    if (const int digit = match.captured(2).toInt(); match.hasCaptured(1))
        records_.enter(Cell(match.captured(1).toInt()), digit > 0 ? std::optional(Digit(digit)) : std::nullopt);
    for (const QChar digit : match.captured(4))
        records_.strike({Cell(match.captured(3).toInt()), Digit(digit.digitValue())});
    return true;
}

void TextReader::finish()
{
    addNumberedRows();
    for (const QString& row : rowsOfHtml(std::exchange(html_, {})))
        addPlain({row.left(lineLimit), htmlLine_});
    readWrapped();
    settleWords(false);
    endRecord();
    refuseSpareWords();
    records_.release();
    finished_ = true;
}

} // namespace pasapas
