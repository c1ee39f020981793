#include "ui/board/board_widget.h"

#include "ui/board/accessible_board.h"
#include "ui/board/spoken_cell.h"
#include "ui/common/arrows.h"
#include "ui/paint/note_layout.h"
#include "ui/paint/painter.h"

#include <QKeyEvent>
#include <QPainter>

namespace pasapas {
namespace {

bool extendsSelection(const QInputEvent* event)
{
    return event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

} // namespace

BoardWidget::BoardWidget(const char* name, bool selectable) : selectable_(selectable)
{
    installAccessibleBoard();
    setObjectName(QLatin1String(name));
    setFocusPolicy(Qt::StrongFocus);
    for (auto [animation, milliseconds] : {std::pair(&fade_, 500), std::pair(&wave_, 1400), std::pair(&slide_, 600)}) {
        animation->setStartValue(0.0);
        animation->setEndValue(1.0);
        animation->setDuration(milliseconds);
        connect(animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    }
}

void BoardWidget::display(Scene scene)
{
    scene.selected = scene_.selected & scene.rules->cells();
    if (!scene.selected.empty())
        scene.cursor =
            scene_.cursor && scene.selected.contains(*scene_.cursor) ? scene_.cursor : scene.selected.first();
    const Scene before = std::exchange(scene_, std::move(scene));
    if (QAccessible::isActive() && before.rules->size() != scene_.rules->size()) {
        QAccessibleTableModelChangeEvent reset(this, QAccessibleTableModelChangeEvent::ModelReset);
        QAccessible::updateAccessibility(&reset);
    } else if (QAccessible::isActive() && scene_.cursor &&
               SpokenCell::of(before, *scene_.cursor) != SpokenCell::of(scene_, *scene_.cursor)) {
        tellCursor(QAccessible::NameChanged);
    }
    fade_.stop();
    if (scene_.wave == 0)
        wave_.stop();
    update();
}

BoardGeometry BoardWidget::boardGeometry() const
{
    // The coordinates are the margin on two sides, and this is the other two's.
    const int side = std::min(width(), height()) * 99 / 100;
    return {*scene_.rules, QRect(std::max(0, width() - height()) / 2, 0, side, side), devicePixelRatioF(),
            scene_.largeLabels ? BoardGeometry::Labels::Large : BoardGeometry::Labels::Usual,
            scene_.traced.isNull() ? 0.0 : 1.0};
}

void BoardWidget::setSelectable(bool selectable)
{
    selectable_ = selectable;
    if (!selectable && !selection().empty())
        select(std::nullopt);
}

void BoardWidget::select(std::optional<Cell> cell)
{
    if (cell) {
        moveTo(*cell, {*cell});
    } else {
        scene_.selected = {};
        scene_.cursor.reset();
        update();
        emit selectionChanged();
    }
}

void BoardWidget::moveTo(Cell cell, const CellSet& selection)
{
    closed_ = selection == scene_.selected && closesTrace(cell);
    if (!closed_) {
        std::erase_if(
            order_, [&](Cell earlier) { return earlier == cell || !(selection & scene_.selected).contains(earlier); });
        order_.push_back(cell);
    }
    scene_.selected = selection;
    scene_.cursor = lastCursor_ = cell;
    update();
    emit selectionChanged();
    // What was last announced has been said, and is not part of the next cell.
    if (!accessibleDescription().isEmpty())
        setAccessibleDescription({});
    tellCursor(QAccessible::Focus);
}

bool BoardWidget::closesTrace(Cell cell) const
{
    const Rules& rules = *scene_.rules;
    return order_.size() > 2 && cell == order_.front() &&
           std::abs(rules.rowOf(cell) - rules.rowOf(order_.back())) <= 1 &&
           std::abs(rules.columnOf(cell) - rules.columnOf(order_.back())) <= 1;
}

std::vector<Cell> BoardWidget::trace() const
{
    std::vector<Cell> cells = order_;
    std::erase_if(cells, [this](Cell cell) { return !selection().contains(cell); });
    if (closed_ && cells.size() > 2)
        cells.push_back(cells.front());
    return cells;
}

void BoardWidget::tellCursor(QAccessible::Event change)
{
    if (!QAccessible::isActive() || !hasFocus() || !scene_.cursor)
        return;
    QAccessibleEvent event(this, change);
    event.setChild(scene_.cursor->index());
    QAccessible::updateAccessibility(&event);
}

void BoardWidget::focusInEvent(QFocusEvent* event)
{
    QWidget::focusInEvent(event);
    tabbedTo_ = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    // After Qt has said that the board itself has the focus.
    QMetaObject::invokeMethod(
        this, [this] { tellCursor(QAccessible::Focus); }, Qt::QueuedConnection);
}

void BoardWidget::point(const CellSet& cells)
{
    scene_.pointed = cells;
    update();
}

void BoardWidget::startFading()
{
    fade_.start();
}

void BoardWidget::startWave()
{
    wave_.start();
}

void BoardWidget::startSliding(std::vector<Cell> origins)
{
    origins_ = std::move(origins);
    slide_.stop();
    slide_.setEasingCurve(QEasingCurve::InOutQuad);
    slide_.start();
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/)
{
    Scene frame = scene_;
    if (fade_.state() == QAbstractAnimation::Running)
        frame.fade = fade_.currentValue().toDouble();
    if (wave_.state() == QAbstractAnimation::Running)
        frame.wave = wave_.currentValue().toDouble();
    if (slide_.state() == QAbstractAnimation::Running && std::ssize(origins_) == frame.rules->cellCount()) {
        frame.origins = origins_;
        frame.slide = slide_.currentValue().toDouble();
    }
    QPainter painter(this);
    paintBoard(painter, boardGeometry(), frame, Theme::current(), &lettering_);
    if (tabbedTo_ && hasFocus()) {
        painter.setPen(QPen(Theme::current().player, 3));
        painter.drawRect(boardGeometry().grid());
    }
}

void BoardWidget::mousePressEvent(QMouseEvent* event)
{
    tapping_.reset();
    const bool right = event->button() == Qt::RightButton;
    if (!selectable_ || (event->button() != Qt::LeftButton && !right))
        return;
    const BoardGeometry geometry = boardGeometry();
    const auto cell = geometry.cellAt(event->position());
    if (cell)
        tap_ = {.again = selection() == CellSet{*cell},
                .doubled = event->type() == QEvent::MouseButtonDblClick,
                .note = NoteLayout(geometry, scene_).nearest(*cell, event->position()),
                .place = NoteLayout(geometry, scene_).placeAt(*cell, event->position())};
    if (cell && right) {
        moveTo(*cell, selection().contains(*cell) ? selection() : CellSet{*cell});
        emit rightTapped(*cell, tap_);
    } else if (!cell || !extendsSelection(event)) {
        tapping_ = cell;
        select(cell);
    } else if (const CellSet rest = selection().without(*cell); rest == selection()) {
        moveTo(*cell, rest | CellSet{*cell});
    } else if (!rest.empty()) {
        moveTo(rest.first(), rest);
    }
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event)
{
    const BoardGeometry geometry = boardGeometry();
    const auto cell = geometry.cellAt(event->position());
    if (!selectable_ || !event->buttons().testFlag(Qt::LeftButton) || !cell ||
        (selection().contains(*cell) && (closed_ || !closesTrace(*cell))))
        return;
    // Only the middle of a cell counts, so that neither a shaky tap nor a diagonal drag picks up neighbours.
    if (QLineF(geometry.rect(*cell).center(), event->position()).length() < geometry.cellSize() * 0.44) {
        tapping_.reset();
        moveTo(*cell, selection() | CellSet{*cell});
    }
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto cell = std::exchange(tapping_, std::nullopt))
        emit tapped(*cell, tap_);
    if (selectable_ && event->button() == Qt::LeftButton && !extendsSelection(event) && !selection().empty())
        emit traced();
}

void BoardWidget::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPoint way = arrowOf(key);
    if (selectable_ && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit pressed();
    } else if (selectable_ && !way.isNull()) {
        const Rules& rules = *scene_.rules;
        const int rows = rules.plan().rows();
        const int columns = rules.plan().columns();
        Cell next = rules.cells().contains(lastCursor_) ? lastCursor_ : Cell();
        if (scene_.cursor)
            next = rules.cellAt((rules.rowOf(next) + way.y() + rows) % rows,
                                (rules.columnOf(next) + way.x() + columns) % columns);
        moveTo(next, (extendsSelection(event) ? selection() : CellSet{}) | CellSet{next});
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace pasapas
