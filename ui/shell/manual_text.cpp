#include "ui/shell/manual_text.h"

#include "ui/common/scale.h"
#include "ui/paint/theme.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace pasapas {
namespace {

QTextCursor cursorOver(QTextDocument* document, int position, int length)
{
    QTextCursor cursor(document);
    cursor.setPosition(position);
    cursor.setPosition(position + length, QTextCursor::KeepAnchor);
    return cursor;
}

void dressManualTable(QTextTable& table, const Theme& theme)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(scaled(5));
    format.setTopMargin(scaled(4));
    format.setBottomMargin(scaled(10));
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    // Left to itself, Qt squeezes a column of short labels to a word a line.
    if (table.columns() == 2)
        format.setColumnWidthConstraints(
            {QTextLength(QTextLength::PercentageLength, 34), QTextLength(QTextLength::PercentageLength, 66)});
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row)
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat look = cell.format().toTableCellFormat();
            look.setBottomBorder(1);
            look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            look.setBottomBorderBrush(theme.border);
            if (row == 0)
                look.setBackground(theme.window);
            cell.setFormat(look);
        }
}

void dressManualBlock(const QTextBlock& block, const Theme& theme)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool code = format.hasProperty(QTextFormat::BlockCodeLanguage);
    const bool goesOn = code && block.next().blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    format.setTopMargin(format.headingLevel() > 1 ? scaled(18) : 0);
    format.setBottomMargin(goesOn || cursor.currentTable() != nullptr ? 0 : scaled(8));
    format.setNonBreakableLines(false);
    if (code)
        format.setBackground(theme.window);
    cursor.setBlockFormat(format);
}

void dressManualWords(QTextDocument* document, const QTextBlock& block, const Theme& theme)
{
    for (const QTextLayout::FormatRange& run : block.textFormats()) {
        QTextCharFormat format = run.format;
        // Code comes with a size of its own, which would not follow the scale.
        format.clearProperty(QTextFormat::FontPointSize);
        format.clearProperty(QTextFormat::FontPixelSize);
        if (const int level = block.blockFormat().headingLevel(); level > 0)
            format.setProperty(QTextFormat::FontSizeAdjustment, 3 - level);
        if (format.isAnchor()) {
            format.setForeground(theme.player);
            format.setFontUnderline(true);
        }
        cursorOver(document, block.position() + run.start, run.length).setCharFormat(format);
    }
}

} // namespace

ManualText::ManualText()
{
    setObjectName(QStringLiteral("manualText"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    // The caret shows where the keyboard is, and a screen reader follows it.
    setTextInteractionFlags(Qt::TextBrowserInteraction | Qt::TextSelectableByKeyboard);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    const auto readerMoved = [this] {
        anchor_ = cursorForPosition({scaled(12), scaled(12)}).position();
        above_ = 0;
    };
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, readerMoved, Qt::QueuedConnection);
    connect(this, &QTextEdit::cursorPositionChanged, this, readerMoved);
}

void ManualText::display(const QString& markdown)
{
    if (markdown == markdown_)
        return;
    markdown_ = markdown;
    highlight({}, std::nullopt);
    // Otherwise the new text would take the format at the caret.
    clear();
    document()->setMarkdown(markdown);
    anchor_ = 0;
    dress();
}

void ManualText::dress()
{
    const Theme& theme = Theme::current();
    document()->setDocumentMargin(scaled(10));
    document()->setIndentWidth(scaled(26));
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextFrame* frame : document()->rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            dressManualTable(*table, theme);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        dressManualBlock(block, theme);
        dressManualWords(document(), block, theme);
    }
    edit.endEditBlock();
}

void ManualText::highlight(const std::vector<Manual::Match>& matches, std::optional<Manual::Match> current)
{
    matches_ = matches;
    current_ = current;
    tintMatches();
}

void ManualText::tintMatches()
{
    const Theme& theme = Theme::current();
    QList<ExtraSelection> tints;
    for (const Manual::Match& match : matches_) {
        const bool current = current_ && current_->position == match.position;
        QTextCharFormat format;
        format.setBackground(current ? theme.accent : theme.guess.tint);
        format.setForeground(current ? theme.onAccent : theme.ink);
        tints.push_back({cursorOver(document(), match.position, match.length), format});
    }
    setExtraSelections(tints);
}

void ManualText::scrollTo(int position, double above)
{
    setTextCursor(cursorOver(document(), position, 0));
    anchor_ = position;
    above_ = above;
    returnToAnchor();
}

void ManualText::returnToAnchor()
{
    // Asking for the size lays out the rest, which Qt would leave until later.
    const int height = qRound(document()->size().height());
    QScrollBar* bar = verticalScrollBar();
    bar->setMaximum(std::max(0, height - viewport()->height()));
    const int top = cursorRect(cursorOver(document(), anchor_, 0)).top() + bar->value();
    bar->setValue(top - scaled(10) - qRound(above_ * viewport()->height()));
}

void ManualText::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() != QEvent::PaletteChange && event->type() != QEvent::FontChange &&
        event->type() != QEvent::StyleChange)
        return;
    dress();
    tintMatches();
    returnToAnchor();
}

void ManualText::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    returnToAnchor();
}

} // namespace pasapas
