#include "ui/card/outline_view.h"

#include "core/explain/explanation.h"
#include "ui/paint/theme.h"

#include <QHeaderView>

namespace pasapas {
namespace {

struct OutlineRow : QTreeWidgetItem {
    explicit OutlineRow(const Outline::Part& shown) : part(shown) {}

    Outline::Part part;
};

} // namespace

OutlineView::OutlineView(const char* name)
{
    setObjectName(QLatin1String(name));
    setProperty("outline", true);
    setFocusPolicy(Qt::TabFocus);
    setColumnCount(ColumnCount);
    setTreePosition(NameColumn);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setHeaderHidden(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(fontMetrics().height() * 3);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);

    const auto choose = [this](const QTreeWidgetItem* row) { emit stepChosen(partOf(*row).first); };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* row) {
        if (row->childCount() == 0)
            addRows(row, outline_->partsOf(partOf(*row)));
        markRow();
    });
    connect(this, &QTreeWidget::itemCollapsed, this, &OutlineView::markRow);
}

const Outline::Part& OutlineView::partOf(const QTreeWidgetItem& row)
{
    return dynamic_cast<const OutlineRow&>(row).part;
}

QString OutlineView::nameOf(const Outline& outline, const Outline::Part& part)
{
    if (part.kind == Outline::Part::Kind::Singles)
        //: A run of digits that are each found at a glance, by singles.
        return tr("%Ln easy digit(s)", nullptr, part.lines);
    if (outline.isTrial(part))
        return tr("A supposition that fails");
    const Recording::Summary& summary = outline.recording().summary(part.first);
    return Names::event(summary.kind, summary.technique);
}

void OutlineView::load(std::shared_ptr<const Outline> outline)
{
    marked_ = nullptr;
    number_ = 0;
    unfolded_.clear();
    clear();
    outline_ = std::move(outline);
    if (!outline_)
        return;
    addRows(invisibleRootItem(), outline_->parts());
    // One folded row would be no outline.
    if (topLevelItemCount() == 1 && outline_->parts().front().kind == Outline::Part::Kind::Supposition)
        expandItem(topLevelItem(0));
}

void OutlineView::addRows(QTreeWidgetItem* parent, const std::vector<Outline::Part>& parts)
{
    QList<QTreeWidgetItem*> rows;
    for (const Outline::Part& part : parts) {
        rows << new OutlineRow(part);
        if (part.kind != Outline::Part::Kind::Step)
            rows.back()->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        word(*rows.back());
    }
    parent->addChildren(rows);
}

void OutlineView::reword(Notation notation, std::optional<std::set<int>> concluded)
{
    notation_ = notation;
    concluded_ = std::move(concluded);
    for (QTreeWidgetItemIterator row(this); *row != nullptr; ++row)
        word(**row);
}

void OutlineView::word(QTreeWidgetItem& row) const
{
    const Outline::Part& part = partOf(row);
    const Recording& recording = outline_->recording();
    const Theme& theme = Theme::current();
    const bool run = part.kind == Outline::Part::Kind::Singles;
    const Span conclusion = run || (concluded_ && !concluded_->contains(part.last))
                                ? Span()
                                : summaryOf(recording.event(part.last), recording.start().rules(), notation_);
    //: Marks the step that breaks the puzzle open.
    const QString crux = part == outline_->crux() && outline_->parts().size() > 1 ? tr("key step") : QString();
    const QString size = part.lines > 1 && !run ? tr("%Ln line(s)", nullptr, part.lines) : QString();
    const QString name = nameOf(*outline_, part);
    const QString number = QLocale().toString(part.first);

    const auto set = [&row](Column column, const QString& text, const QColor& ink) {
        row.setText(column, text);
        row.setForeground(column, ink);
        row.setTextAlignment(column, (column == NameColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    };
    set(NumberColumn, number, theme.muted);
    set(NameColumn, name, theme.ink);
    set(CruxColumn, crux.isEmpty() ? crux : QStringLiteral("★ ") + crux, theme.extra.ink);
    set(SizeColumn, size, theme.muted);
    set(ConclusionColumn, conclusion.words, theme.inkOf(conclusion.role));
    // A screen reader speaks only the cell that the cursor is in.
    QStringList spoken{number, name, crux, size, conclusion.words};
    spoken.removeAll(QString());
    for (const Column column : {NumberColumn, NameColumn})
        row.setData(column, Qt::AccessibleTextRole, spoken.join(u", "));
}

QTreeWidgetItem* OutlineView::rowHolding(const QTreeWidgetItem& parent, int number)
{
    for (int index = 0; index < parent.childCount(); ++index)
        if (partOf(*parent.child(index)).holds(number))
            return parent.child(index);
    return nullptr;
}

void OutlineView::markRow()
{
    QTreeWidgetItem* row = rowHolding(*invisibleRootItem(), number_);
    while (row != nullptr && row->isExpanded() && row->childCount() > 0)
        row = rowHolding(*row, number_);
    if (row == marked_)
        return;
    if (marked_ != nullptr)
        marked_->setData(NameColumn, Qt::FontRole, {});
    marked_ = row;
    if (marked_ != nullptr) {
        QFont bold = font();
        bold.setBold(true);
        marked_->setFont(NameColumn, bold);
    }
}

void OutlineView::follow(int number)
{
    number_ = number;
    markRow();
    if (marked_ == nullptr) {
        clearSelection();
        scrollToTop();
        return;
    }
    setCurrentItem(marked_, NameColumn, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    // With what comes next in view.
    if (const QTreeWidgetItem* next = itemBelow(marked_))
        scrollToItem(next);
    scrollToItem(marked_);
}

void OutlineView::unfoldTo(int number)
{
    std::erase_if(unfolded_, [this, number](const QTreeWidgetItem* row) {
        const bool left = !partOf(*row).holds(number);
        if (left)
            collapseItem(row);
        return left;
    });
    for (QTreeWidgetItem* row = rowHolding(*invisibleRootItem(), number); row != nullptr;
         row = rowHolding(*row, number))
        if (partOf(*row).kind != Outline::Part::Kind::Step && !row->isExpanded()) {
            if (row->childCount() == 0)
                addRows(row, outline_->partsOf(partOf(*row)));
            expandItem(row);
            unfolded_.push_back(row);
        }
}

int OutlineView::heightFor(int rows) const
{
    ensurePolished();
    return rows * std::max(sizeHintForRow(0), fontMetrics().height()) + 2 * frameWidth();
}

void OutlineView::focusOutEvent(QFocusEvent* event)
{
    QTreeWidget::focusOutEvent(event);
    // The arrows may have left the cursor on a part that was never gone to.
    follow(number_);
}

void OutlineView::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    if (currentItem() != nullptr)
        scrollToItem(currentItem());
}

} // namespace pasapas
