// Where the parts of a slide go on the screen, and how its words are painted.

#include "ui/board/board_widget.h"
#include "ui/board/digit_pad.h"
#include "ui/paint/markup.h"
#include "ui/paint/set_diagram.h"
#include "ui/paint/type_size.h"
#include "ui/present/presenter.h"
#include "ui/transport/code_view.h"
#include "ui/transport/stack_view.h"
#include "ui/transport/tree_view.h"

#include <QPainter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace pasapas {
namespace {

// As shares of the screen's height.
constexpr double edge = 0.02;
constexpr double sentenceBand = 0.25;
constexpr double digitBand = 0.075;
constexpr double sideHeading = 0.17;
constexpr double largestSentence = 0.056;
constexpr double smallestSentence = 0.03;
constexpr double titleType = 0.044;
constexpr double sideType = 0.027;
// While the search is shown.
constexpr double searchBand = 0.2;
constexpr double searchBoard = 0.53;
constexpr double searchType = 0.025;

QFont sized(QFont font, double pixels, bool bold = false)
{
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(bold);
    return font;
}

/// For a widget, which scales its font by its points.
QFont inPoints(const QWidget& widget, double pixels)
{
    QFont font = widget.font();
    font.setPointSizeF(std::max(1.0, pixels * 72 / widget.logicalDpiY()));
    return font;
}

void typeset(QTextDocument& document, const Text& sentence, const QFont& font, int width)
{
    document.setDocumentMargin(0);
    document.setDefaultFont(font);
    document.setDefaultTextOption(QTextOption(Qt::AlignHCenter));
    document.setHtml(htmlOf({sentence}, Theme::current(), 0));
    QTextBlockFormat lines = document.firstBlock().blockFormat();
    lines.setLineHeight(closeLine(font) * 1.06, QTextBlockFormat::FixedHeight);
    QTextCursor(&document).setBlockFormat(lines);
    document.setTextWidth(width);
}

} // namespace

void Presenter::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void Presenter::arrange()
{
    const auto share = [this](double part) { return qRound(height() * part); };
    digits_->setFont(inPoints(*this, share(sideType)));
    if (coda_ != nullptr) {
        coda_->setGeometry(rect());
        coda_->setContentsMargins(QMargins() + share(edge));
        for (QWidget* part : coda_->findChildren<QWidget*>() + QList{coda_})
            part->setFont(inPoints(*this, share(sideType)));
    }
    if (!tree_->isHidden()) {
        classChooses() ? arrangeChoice() : arrangeSearch();
        return;
    }
    const int margin = share(edge);
    const int under = subject_ == Subject::Lesson ? share(digitBand) : 0;
    const int square = std::min(height() - share(sentenceBand) - under - margin, width() * 3 / 5);
    const int across = std::min(width() - square - 3 * margin, square * 6 / 5);
    const int left = (width() - square - margin - across) / 2;
    board_->setGeometry(left, margin / 2, square, square);
    digits_->setGeometry(left + square / 20, board_->geometry().bottom() + margin / 2, square * 19 / 20,
                         share(digitBand) - margin / 2);
    title_ = {left + square + margin, 2 * margin, across, square + under - margin};
    picture_ = title_.adjusted(0, share(sideHeading), 0, -3 * share(sideType));
    keys_ = title_;
    band_ = {2 * margin, square + under + margin, width() - 4 * margin, height() - square - under - 2 * margin};
}

/// The board with the step's picture under it, and beside them the tree over the pseudocode and the stack.
void Presenter::arrangeSearch()
{
    const auto share = [this](double part) { return qRound(height() * part); };
    const int margin = share(edge);
    const int bottom = height() - share(searchBand) - margin;
    const int square = std::min(share(searchBoard), width() * 9 / 20);
    board_->setGeometry(margin / 2, margin / 2, square, square);
    picture_ = {margin, square + margin, square - margin / 2, bottom - square - margin};
    digits_->setGeometry(picture_.left(), picture_.top(), picture_.width(), share(digitBand));
    title_ = {square + 2 * margin, margin / 2, width() - square - 3 * margin, share(titleType * 1.3)};
    keys_ = {};
    band_ = {margin, bottom + margin / 2, width() - 2 * margin, height() - bottom - margin};

    for (QWidget* part : std::initializer_list<QWidget*>{tree_, code_, stack_})
        part->setFont(inPoints(*this, share(searchType)));
    const QRect room(title_.bottomLeft(), QPoint(title_.right(), bottom));
    const QSize code =
        code_->isHidden() ? QSize(0, 0) : code_->sizeHint().boundedTo({room.width() * 3 / 5, share(0.33)});
    // On a wide screen they stand beside the tree, which is deep enough to want the height.
    if (room.width() - code.width() > room.height() * 0.8) {
        const int left = room.right() - code.width();
        code_->setGeometry(left, room.top(), code.width(), code.height());
        stack_->setGeometry(left, room.top() + code.height() + margin, code.width(),
                            room.height() - code.height() - margin);
        tree_->setGeometry(room.adjusted(0, 0, -code.width() - margin, 0));
    } else {
        const int top = bottom - code.height();
        code_->setGeometry(room.left(), top, code.width(), code.height());
        stack_->setGeometry(room.left() + code.width(), top, room.width() - code.width() + margin / 2, code.height());
        tree_->setGeometry(room.adjusted(0, 0, 0, -code.height()));
    }
}

/// The class must read the candidates, so the board takes all that it can.
void Presenter::arrangeChoice()
{
    arrangeSearch();
    const int margin = qRound(height() * edge);
    const int square = std::min(band_.top(), width() * 3 / 5);
    board_->setGeometry(margin / 2, 0, square, square);
    title_.setLeft(square + margin);
    digits_->setGeometry(title_.left(), title_.bottom() + margin, title_.width(), digits_->height());
    tree_->setGeometry(QRect(digits_->geometry().bottomLeft() + QPoint(0, margin), QPoint(title_.right(), square)));
}

QRect Presenter::pictureRect() const
{
    return slide_.told.picture.empty() || (!tree_->isHidden() && slide_.digits) ? QRect() : picture_;
}

int Presenter::typeSize() const
{
    QTextDocument document;
    int size = qRound(height() * largestSentence);
    for (; size > height() * smallestSentence; size -= 2) {
        typeset(document, sentence(), sized(font(), size), band_.width());
        if (document.size().height() <= band_.height())
            break;
    }
    return size;
}

void Presenter::paintSide(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    const QFont small = sized(font(), height() * (tree_->isHidden() ? sideType : searchType * 0.85));
    QRect used;
    painter.setFont(sized(font(), height() * titleType * (tree_->isHidden() ? 1 : 0.8), true));
    painter.setPen(theme.inkOf(slide_.told.titleRole));
    painter.drawText(title_, tree_->isHidden() ? Qt::TextWordWrap : Qt::TextSingleLine, slide_.told.title, &used);
    painter.setFont(small);
    painter.setPen(theme.muted);
    if (tree_->isHidden())
        painter.drawText(title_.adjusted(0, used.height(), 0, 0), Qt::TextWordWrap, slide_.place);
    else
        painter.drawText(title_, Qt::AlignRight | Qt::AlignVCenter,
                         QFontMetrics(small).horizontalAdvance(slide_.place) < title_.width() - used.width()
                             ? slide_.place
                             : slide_.place.section(u'·', 0, 0).trimmed());
    painter.setFont(sized(font(), height() * sideType * 0.7));
    if (!keys_.isEmpty())
        painter.drawText(keys_, Qt::AlignBottom | Qt::TextWordWrap,
                         tr("Page Down goes on, Page Up goes back, and Esc closes.") +
                             (subject_ == Subject::Solve
                                  ? u' ' + tr("G goes to the next guess, O skips its branch, and U goes up a level.")
                                  : QString()));

    if (const QRect area = pictureRect(); !area.isEmpty())
        SetDiagram(slide_.told.picture, slide_.scene.rules->digits().size(), small, area).paint(painter, theme);
}

void Presenter::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().surface);
    paintSide(painter);
    if (line_ + 1 < std::ssize(lines_))
        painter.drawText(rect().adjusted(0, 0, -6, -2), Qt::AlignRight | Qt::AlignBottom,
                         QStringLiteral("%1/%2").arg(line_ + 1).arg(lines_.size()));

    QTextDocument document;
    typeset(document, sentence(), sized(font(), typeSize()), band_.width());
    painter.translate(band_.left(), band_.top() + std::max(0.0, band_.height() - document.size().height()) / 2);
    document.drawContents(&painter);
}

} // namespace pasapas
