#include "ui/present/presenter.h"

#include "ui/board/board_widget.h"
#include "ui/board/digit_pad.h"
#include "ui/common/announce.h"
#include "ui/transport/code_view.h"
#include "ui/transport/stack_view.h"
#include "ui/transport/tree_view.h"

#include <QKeyEvent>
#include <QScreen>

namespace pasapas {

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
    const bool branched = !reviewing() && playhead_.branched();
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
