#include "ui/board/accessible_board.h"

#include "ui/board/board_widget.h"
#include "ui/board/spoken_cell.h"

#include <QAccessibleWidget>
#include <QPointer>
#include <QWindow>

namespace pasapas {

namespace {

class AccessibleCell final : public QAccessibleInterface,
                             public QAccessibleTableCellInterface,
                             public QAccessibleActionInterface {
public:
    AccessibleCell(BoardWidget* board, Cell cell) : board_(board), cell_(cell) {}

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::TableCellInterface)
            return static_cast<QAccessibleTableCellInterface*>(this);
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }

    bool isValid() const override { return board_ != nullptr && rules().cells().contains(cell_); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return isValid() ? board_->window()->windowHandle() : nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(board_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override
    {
        if (isValid() && kind == QAccessible::Name)
            return SpokenCell::of(board_->scene(), cell_);
        return isValid() && kind == QAccessible::Description && board_->cursorCell() == cell_
                   ? board_->accessibleDescription()
                   : QString();
    }

    QRect rect() const override
    {
        return isValid() ? board_->boardGeometry().rect(cell_).toRect().translated(board_->mapToGlobal(QPoint()))
                         : QRect();
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invalid = !isValid();
        state.invisible = !isValid() || !board_->isVisible();
        state.focusable = state.selectable = isValid() && board_->selectable();
        state.focused = isValid() && board_->hasFocus() && board_->cursorCell() == cell_;
        state.selected = isSelected();
        state.readOnly = isValid() && board_->scene().givens.contains(cell_);
        return state;
    }

    bool isSelected() const override { return isValid() && board_->selection().contains(cell_); }
    int rowIndex() const override { return isValid() ? rules().rowOf(cell_) : -1; }
    int columnIndex() const override { return isValid() ? rules().columnOf(cell_) : -1; }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QAccessibleInterface* table() const override { return parent(); }

    QStringList actionNames() const override
    {
        return isValid() && board_->selectable() ? QStringList{setFocusAction()} : QStringList();
    }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }
    void doAction(const QString& name) override
    {
        if (actionNames().contains(name)) {
            board_->setFocus();
            board_->select(cell_);
        }
    }

private:
    const Rules& rules() const { return *board_->scene().rules; }

    QPointer<BoardWidget> board_;
    Cell cell_;
};

class AccessibleBoard final : public QAccessibleWidget, public QAccessibleTableInterface {
    Q_DISABLE_COPY_MOVE(AccessibleBoard)

public:
    explicit AccessibleBoard(BoardWidget* board) : QAccessibleWidget(board, QAccessible::Table) {}

    ~AccessibleBoard() override
    {
        for (const QAccessible::Id id : cells_)
            if (id != 0)
                QAccessible::deleteAccessibleInterface(id);
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? BoardWidget::tr("Board") : QAccessibleWidget::text(kind);
    }
    int childCount() const override { return rules().cellCount(); }

    QAccessibleInterface* child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (cells_[index] == 0)
            cells_[index] = QAccessible::registerAccessibleInterface(new AccessibleCell(&board(), Cell(index)));
        return QAccessible::accessibleInterface(cells_[index]);
    }

    int indexOfChild(const QAccessibleInterface* cell) const override
    {
        for (int index = 0; index < childCount(); ++index)
            if (cells_[index] != 0 && QAccessible::accessibleInterface(cells_[index]) == cell)
                return index;
        return -1;
    }

    QAccessibleInterface* childAt(int x, int y) const override
    {
        return childFor(board().boardGeometry().cellAt(board().mapFromGlobal(QPointF(x, y))));
    }
    QAccessibleInterface* focusChild() const override
    {
        return board().hasFocus() ? childFor(board().cursorCell()) : nullptr;
    }

    int rowCount() const override { return rules().plan().rows(); }
    int columnCount() const override { return rules().plan().columns(); }
    QAccessibleInterface* cellAt(int row, int column) const override
    {
        return column >= 0 && column < columnCount() ? child(row * rules().size() + column) : nullptr;
    }
    QString rowDescription(int row) const override { return Names::row(row, board().scene().notation); }
    QString columnDescription(int column) const override { return QString::number(column + 1); }
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    int selectedCellCount() const override { return board().selection().size(); }

    QList<QAccessibleInterface*> selectedCells() const override
    {
        QList<QAccessibleInterface*> selected;
        for (const Cell cell : board().selection())
            selected << childFor(cell);
        return selected;
    }

    // Cells are selected, and never lines as such.
    int selectedRowCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    QList<int> selectedRows() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    BoardWidget& board() const { return *static_cast<BoardWidget*>(widget()); }
    const Rules& rules() const { return *board().scene().rules; }
    QAccessibleInterface* childFor(std::optional<Cell> cell) const { return cell ? child(cell->index()) : nullptr; }

    mutable std::array<QAccessible::Id, maxCells> cells_{};
};

QAccessibleInterface* accessibleFor(const QString& /*className*/, QObject* object)
{
    auto* board = qobject_cast<BoardWidget*>(object);
    return board != nullptr ? new AccessibleBoard(board) : nullptr;
}

} // namespace

void installAccessibleBoard()
{
    QAccessible::installFactory(accessibleFor);
}

} // namespace pasapas
