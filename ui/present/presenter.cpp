#include "ui/present/presenter.h"

#include "ui/board/board_widget.h"
#include "ui/board/digit_pad.h"
#include "ui/common/announce.h"
#include "ui/paint/markup.h"
#include "ui/paint/set_diagram.h"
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
constexpr double largestSentence = 0.056;
constexpr double smallestSentence = 0.03;
constexpr double titleType = 0.044;
constexpr double sideType = 0.027;
constexpr double treeType = 0.036;
constexpr double sideHeading = 0.17;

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

Presenter::Presenter(QWidget* page, Playhead& playhead, const Settings& settings, Input input)
    : QDialog(page, Qt::Window),
      playhead_(playhead),
      settings_(settings),
      board_(new BoardWidget("presentedBoard", input == Input::BoardToo)),
      tree_(new TreeView(playhead, settings)),
      slide_{{}, Scene()},
      lines_(slide_.lines())
{
    setObjectName(QStringLiteral("presenter"));
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowModality(Qt::WindowModal);
    setWindowTitle(page->window()->windowTitle());
    setFocusPolicy(Qt::StrongFocus);
    for (QWidget* part : std::initializer_list<QWidget*>{board_, tree_}) {
        part->setParent(this);
        part->setFocusPolicy(Qt::NoFocus);
    }
    board_->setAttribute(Qt::WA_TransparentForMouseEvents, input == Input::KeysOnly);
    tree_->setAttribute(Qt::WA_TransparentForMouseEvents);
    if (input == Input::BoardToo) {
        digits_ = new DigitPad(this);
        digits_->setParent(this);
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
    }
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
    line_ = cause_ == Cause::Backward ? last
            : cause_ == Cause::Answer
                ? std::min(last, static_cast<int>(std::ranges::find_if(lines_, isNew) - lines_.begin()))
                : 0;
    board_->select(std::nullopt);
    if (digits_ != nullptr) {
        shown_.push_back(slide_);
        reviewed_ = shown_.size() - 1;
    }
    showLine();
}

void Presenter::turn(int by)
{
    cause_ = by > 0 ? Cause::Onward : Cause::Backward;
    if (line_ + by >= 0 && line_ + by < std::ssize(lines_)) {
        line_ += by;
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
    if (digits_ != nullptr) {
        digits_->displayFigures(*scene.rules);
        digits_->check(slide_.digits.value_or(DigitSet()));
        digits_->setVisible(slide_.digits.has_value());
    }
    board_->display(std::move(scene));
    const SolvePtr& solve = playhead_.solve();
    tree_->setVisible(solve && !reviewing() && !solve->recording.guesses().empty() &&
                      solve->recording.guesses().front() <= playhead_.step());
    setAccessibleName(slide_.told.title);
    announce(sentence().plain());
    update();
}

void Presenter::resizeEvent(QResizeEvent* /*event*/)
{
    const auto share = [this](double part) { return qRound(height() * part); };
    const int margin = share(edge);
    const int under = digits_ != nullptr ? share(digitBand) : 0;
    const int square = std::min(height() - share(sentenceBand) - under - margin, width() * 3 / 5);
    const int across = std::min(width() - square - 3 * margin, square * 6 / 5);
    const int left = (width() - square - margin - across) / 2;
    board_->setGeometry(left, margin / 2, square, square);
    if (digits_ != nullptr) {
        digits_->setFont(inPoints(*this, share(sideType)));
        digits_->setGeometry(left + square / 20, board_->geometry().bottom() + margin / 2, square * 19 / 20,
                             under - margin / 2);
    }
    side_ = {left + square + margin, 2 * margin, across, square + under - margin};
    band_ = {2 * margin, square + under + margin, width() - 4 * margin, height() - square - under - 2 * margin};
    tree_->setFont(inPoints(*this, share(treeType)));
    tree_->setGeometry(side_.adjusted(0, share(sideHeading), 0, -2 * share(sideType)));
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
    const QFont small = sized(font(), height() * sideType);
    QRect used;
    painter.setFont(sized(font(), height() * titleType, true));
    painter.setPen(theme.inkOf(slide_.told.titleRole));
    painter.drawText(side_, Qt::TextWordWrap, slide_.told.title, &used);
    painter.setFont(small);
    painter.setPen(theme.muted);
    painter.drawText(side_.adjusted(0, used.height(), 0, 0), Qt::TextWordWrap, slide_.place);
    painter.setFont(sized(font(), height() * sideType * 0.7));
    painter.drawText(side_, Qt::AlignBottom | Qt::TextWordWrap,
                     tr("Page Down goes on, Page Up goes back, and Esc closes."));

    const std::vector<SetRow>& rows = slide_.told.picture;
    if (tree_->isHidden() && !rows.empty()) {
        QRectF area = side_.adjusted(0, qRound(height() * sideHeading), 0, -2 * small.pixelSize());
        area.setHeight(std::min(area.height(), 2.2 * small.pixelSize() * static_cast<double>(rows.size())));
        SetDiagram(rows, slide_.scene.rules->digits().size(), small, area).paint(painter, theme);
    }
}

void Presenter::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().surface);
    paintSide(painter);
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
    default: cause_ = Cause::Onward; QDialog::keyPressEvent(event);
    }
}

void Presenter::mouseReleaseEvent(QMouseEvent* event)
{
    turn(event->button() == Qt::RightButton ? -1 : 1);
}

} // namespace pasapas
