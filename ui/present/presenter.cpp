#include "ui/present/presenter.h"

#include "ui/board/board_widget.h"
#include "ui/board/digit_pad.h"
#include "ui/common/announce.h"
#include "ui/paint/markup.h"
#include "ui/paint/set_diagram.h"
#include "ui/transport/code_view.h"
#include "ui/transport/stack_view.h"
#include "ui/transport/tree_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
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
    document.setTextWidth(width);
}

} // namespace

Presenter::Presenter(QWidget* page, Playhead& playhead, const Settings& settings, Subject subject)
    : QDialog(page, Qt::Window),
      playhead_(playhead),
      settings_(settings),
      subject_(subject),
      board_(new BoardWidget("presentedBoard", true)),
      digits_(new DigitPad(this)),
      tree_(new TreeView(playhead, settings)),
      code_(new CodeView),
      stack_(new StackView),
      slide_{{}, Scene()},
      lines_(slide_.lines())
{
    setObjectName(QStringLiteral("presenter"));
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowModality(Qt::WindowModal);
    setWindowTitle(page->window()->windowTitle());
    setFocusPolicy(Qt::StrongFocus);
    for (QWidget* part : std::initializer_list<QWidget*>{board_, digits_, tree_, code_, stack_}) {
        part->setParent(this);
        part->setFocusPolicy(Qt::NoFocus);
        part->setAttribute(Qt::WA_TransparentForMouseEvents, part != digits_);
    }
    const auto choose = [this](Digit digit) {
        if (takesAnswer())
            emit digitChosen(digit, board_->cursorCell());
    };
    connect(digits_, &DigitPad::clicked, this, choose);
    connect(digits_, &DigitPad::typed, this, choose);
    connect(board_, &BoardWidget::tapped, this, [this](Cell cell) {
        if (takesAnswer())
            emit tapped(cell);
    });
    connect(this, &QDialog::finished, page, &QWidget::activateWindow);
    setGeometry(page->screen()->geometry());
    showFullScreen();
    activateWindow();
    setFocus();
}

void Presenter::display(Slide slide)
{
    const std::vector<Slide::Line> before = std::exchange(lines_, slide.lines());
    slide_ = std::move(slide);
    const auto isNew = [&before](const Slide::Line& line) {
        return std::ranges::count(before, line.sentence.plain(),
                                  [](const Slide::Line& old) { return old.sentence.plain(); }) == 0;
    };
    const int last = static_cast<int>(lines_.size()) - 1;
    // Whoever skips ahead wants what a step comes to.
    const auto opening = cause_ == Cause::Backward ? lines_.end()
                         : cause_ == Cause::Answer ? std::ranges::find_if(lines_, isNew)
                         : cause_ == Cause::Jump   ? std::ranges::find_if(lines_, &Slide::Line::concludes)
                                                   : lines_.begin();
    line_ = std::min(last, static_cast<int>(opening - lines_.begin()));
    if (coda_ != nullptr)
        coda_->hide();
    // Unless a turn says otherwise, a solve's next slide comes of a key that skips.
    if (subject_ == Subject::Solve)
        cause_ = Cause::Jump;
    board_->select(std::nullopt);
    if (subject_ == Subject::Lesson) {
        shown_.push_back(slide_);
        reviewed_ = shown_.size() - 1;
    }
    showLine();
}

void Presenter::setCoda(QWidget* coda)
{
    coda_ = coda;
    coda->setParent(this);
    coda->setProperty("card", true);
    coda->hide();
}

void Presenter::showCoda()
{
    coda_->show();
    arrange();
}

void Presenter::turn(int by)
{
    const SolvePtr& solve = playhead_.solve();
    const bool over = solve && solve->tree.size() > 1 && !playhead_.canGoOn() && !playhead_.asking();
    if (coda_ != nullptr && !coda_->isHidden()) {
        coda_->setVisible(by > 0 && over);
        return;
    }
    if (coda_ != nullptr && over && by > 0 && line_ + 1 == std::ssize(lines_)) {
        showCoda();
        return;
    }
    cause_ = by > 0 ? Cause::Onward : Cause::Backward;
    if (line_ + by >= 0 && line_ + by < std::ssize(lines_)) {
        line_ += by;
        cause_ = subject_ == Subject::Solve ? Cause::Jump : cause_;
        showLine();
    } else if (by > 0 ? reviewing() : reviewed_ > 0) {
        review(reviewed_ + by);
    } else if (by > 0) {
        emit onward();
    } else {
        emit backward();
    }
}

void Presenter::review(std::size_t index)
{
    const bool back = index < reviewed_;
    reviewed_ = index;
    slide_ = shown_[index];
    lines_ = slide_.lines();
    line_ = back ? static_cast<int>(lines_.size()) - 1 : 0;
    showLine();
}

bool Presenter::takesAnswer()
{
    cause_ = Cause::Answer;
    if (!reviewing())
        return true;
    review(shown_.size() - 1);
    return false;
}

void Presenter::showLine()
{
    Scene scene = lines_[line_].scene;
    scene.notation = settings_.notation();
    scene.largeLabels = true;
    digits_->displayFigures(*scene.rules);
    digits_->check(slide_.digits.value_or(DigitSet()));
    digits_->offerOnly(slide_.offered.value_or(scene.rules->digits()));
    digits_->setVisible(slide_.digits.has_value());
    board_->setAttribute(Qt::WA_TransparentForMouseEvents, subject_ == Subject::Solve && !slide_.digits);
    board_->display(std::move(scene));
    showSearch();
    arrange();
    setAccessibleName(slide_.told.title);
    announce(sentence().plain());
    update();
}

bool Presenter::classChooses() const
{
    return subject_ == Subject::Solve && playhead_.choosing();
}

void Presenter::showSearch()
{
    const SolvePtr& solve = playhead_.solve();
    const bool branched =
        solve && !reviewing() &&
        (playhead_.choosing() || (solve->tree.size() > 1 && solve->tree.node(1).entered <= playhead_.step()));
    const bool searching = branched && solve->method && !classChooses();
    tree_->setVisible(branched);
    code_->setVisible(searching);
    stack_->setVisible(searching);
    if (!searching)
        return;
    if (subject_ == Subject::Lesson)
        tree_->setWhole(true);
    Algorithm::Moment moment = playhead_.moment(lines_[line_].concludes || playhead_.asking());
    code_->display(Algorithm::lines(*solve->method), moment.run);
    stack_->display(std::move(moment), solve->puzzle.rules, settings_.notation());
}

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

void Presenter::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: turn(1); break;
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up:
    case Qt::Key_Backspace: turn(-1); break;
    default: QDialog::keyPressEvent(event);
    }
}

void Presenter::mouseReleaseEvent(QMouseEvent* event)
{
    turn(event->button() == Qt::RightButton ? -1 : 1);
}

} // namespace pasapas
